//! What protects the user's machine from a solution's accidents, on any system.

use crate::base::text::Text;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Kept from ojkit's own environment: scripts look for their interpreter, and Windows for itself.
const KEPT_VARIABLES: [&str; 2] = ["PATH", "SYSTEMROOT"];

#[derive(Clone, Debug)]
pub enum Guard {
    Off,
    /// Programs may write in their folder, and to these files.
    On {
        outputs: Vec<PathBuf>,
    },
}

impl Guard {
    pub fn new(is_on: bool, outputs: Vec<PathBuf>) -> Self {
        if is_on { Self::On { outputs } } else { Self::Off }
    }

    /// What programs that run in `folder` start with.
    pub(super) fn environment(&self, folder: &Path) -> Vec<(OsString, OsString)> {
        let own = std::env::vars_os();
        if matches!(self, Self::Off) {
            // With these set, Node colours the numbers that it prints, and Python prints slowly.
            return own
                .filter(|(name, _)| name != "FORCE_COLOR" && name != "PYTHONUNBUFFERED")
                .collect();
        }
        let kept = own
            .filter(|(name, _)| KEPT_VARIABLES.iter().any(|kept| name.eq_ignore_ascii_case(kept)));
        let folders = if cfg!(windows) { ["TEMP", "TMP"] } else { ["HOME", "TMPDIR"] };
        kept.chain(folders.map(|name| (name.into(), folder.into())))
            .chain([("LANG".into(), "C.UTF-8".into())])
            .collect()
    }
}

/// Something that ojkit does where the system allows.
pub struct Safeguard {
    pub id: &'static str,
    pub what: Text,
    /// `None` when it is on.
    pub why_off: Option<Text>,
}

/// For each safeguard, why it is off on this system, if it is.
pub(super) struct WhyOff {
    pub writes: Option<Text>,
    pub network: Option<Text>,
    pub children: Option<Text>,
    pub waiting: Option<Text>,
}

impl Safeguard {
    pub(super) fn list(why_off: WhyOff) -> Vec<Self> {
        vec![
            Self {
                id: "writes",
                what: text!(
                    "solutions write only in their own folder",
                    "풀이는 자기 임시 폴더에만 쓸 수 있음"
                ),
                why_off: why_off.writes,
            },
            Self {
                id: "network",
                what: text!("solutions cannot use the network", "풀이는 네트워크를 쓸 수 없음"),
                why_off: why_off.network,
            },
            Self {
                id: "children",
                what: text!(
                    "every child process is counted and ended",
                    "자식 프로세스도 모두 측정하고 종료함"
                ),
                why_off: why_off.children,
            },
            Self {
                id: "waiting",
                what: text!(
                    "waiting for a busy core is not idleness",
                    "CPU 차례를 기다린 시간은 제한에서 뺌"
                ),
                why_off: why_off.waiting,
            },
        ]
    }
}
