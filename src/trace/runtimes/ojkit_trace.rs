// The hooks of a traced Rust program. They follow calls, arguments and depth.
#[allow(dead_code)]
mod ojkit_trace {
    use std::fmt::{Debug, Write as _};
    use std::io::Write as _;
    use std::sync::Mutex;
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    const LEVELS: usize = 1024;
    const LONGEST_VALUE: usize = 200;

    static DEPTH: AtomicUsize = AtomicUsize::new(0);
    static DEEPEST: AtomicUsize = AtomicUsize::new(0);
    static TOTAL: AtomicUsize = AtomicUsize::new(0);
    static NEXT_LOOK: AtomicUsize = AtomicUsize::new(0);
    static CALLS: [AtomicUsize; 256] = [const { AtomicUsize::new(0) }; 256];
    static CALLS_AT_LEVEL: [AtomicUsize; LEVELS] = [const { AtomicUsize::new(0) }; LEVELS];
    static RECORDS: Mutex<Option<std::fs::File>> = Mutex::new(None);

    unsafe extern "C" {
        fn atexit(callback: extern "C" fn()) -> i32;
    }

    /// One thread recurses, so this needs no slow atomic addition.
    fn add_one(counter: &AtomicUsize) -> usize {
        let value = counter.load(Relaxed) + 1;
        counter.store(value, Relaxed);
        value
    }

    fn write(record: String) {
        let open = || {
            let path = std::env::var_os("OJKIT_TRACE").unwrap();
            std::fs::File::options().append(true).open(path).unwrap()
        };
        let mut records = RECORDS.lock().unwrap();
        records.get_or_insert_with(open).write_all((record + "\n").as_bytes()).unwrap();
    }

    fn write_totals(is_final: u8) {
        let deepest = DEEPEST.load(Relaxed);
        let levels = &CALLS_AT_LEVEL[1..LEVELS.min(deepest + 1)];
        write(format!("[\"totals\",{is_final},{deepest},{CALLS:?},{levels:?}]"));
    }

    extern "C" fn write_final_totals() {
        write_totals(1);
    }

    #[cold]
    fn look(total: usize) -> bool {
        if total == 1 {
            // SAFETY: the callback is a plain function that does not unwind into C.
            unsafe { atexit(write_final_totals) };
        }
        let limits = std::env::var("OJKIT_TRACE_LIMITS").unwrap();
        if total <= limits.split(' ').next().unwrap().parse().unwrap() {
            return true;
        }
        // A program that is killed leaves at least these.
        write_totals(0);
        NEXT_LOOK.store(total + total / 8 + 1, Relaxed);
        false
    }

    pub struct Call {
        pub is_detailed: bool,
    }

    impl Call {
        pub fn enter(function: usize) -> Self {
            let depth = add_one(&DEPTH);
            DEEPEST.store(DEEPEST.load(Relaxed).max(depth), Relaxed);
            add_one(&CALLS[function]);
            add_one(&CALLS_AT_LEVEL[if depth < LEVELS { depth } else { 0 }]);
            let total = add_one(&TOTAL);
            Self { is_detailed: total >= NEXT_LOOK.load(Relaxed) && look(total) }
        }

        pub fn begin(&self, function: usize, arguments: &[String]) {
            let (depth, arguments) = (DEPTH.load(Relaxed), arguments.join(","));
            write(format!("[\"call\",{depth},0,-1,{function},[{arguments}]]"));
        }
    }

    impl Drop for Call {
        fn drop(&mut self) {
            let depth = DEPTH.load(Relaxed);
            if self.is_detailed {
                let (total, has_thrown) = (TOTAL.load(Relaxed), u8::from(std::thread::panicking()));
                write(format!("[\"return\",{depth},0,-1,{total},{has_thrown}]"));
            }
            DEPTH.store(depth - 1, Relaxed);
        }
    }

    /// Takes text as a JSON string's inside, and refuses more once it is long enough.
    struct Clipped(String);

    impl std::fmt::Write for Clipped {
        fn write_str(&mut self, text: &str) -> std::fmt::Result {
            for letter in text.chars() {
                if self.0.len() > LONGEST_VALUE {
                    self.0.push('…');
                    return Err(std::fmt::Error);
                } else if letter < ' ' || letter == '"' || letter == '\\' {
                    write!(self.0, "\\u{:04x}", letter as u32)?;
                } else {
                    self.0.push(letter);
                }
            }
            Ok(())
        }
    }

    /// `(&Argument(&x)).shown()` finds `ShowsDebug` first, and else `ShowsAnything`.
    pub struct Argument<'a, T: ?Sized>(pub &'a T);

    pub trait ShowsDebug {
        fn shown(&self) -> String;
    }

    impl<T: Debug + ?Sized> ShowsDebug for Argument<'_, T> {
        fn shown(&self) -> String {
            let mut text = Clipped(String::new());
            let _ = write!(text, "{:?}", self.0);
            format!("\"{}\"", text.0)
        }
    }

    pub trait ShowsAnything {
        fn shown(&self) -> String {
            "\"?\"".into()
        }
    }

    impl<T: ?Sized> ShowsAnything for &Argument<'_, T> {}
}
