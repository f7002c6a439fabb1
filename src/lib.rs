//! An offline online judge. The command line is the interface; nothing here is a stable API.
