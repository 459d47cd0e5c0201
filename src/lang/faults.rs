//! Faults of the operating system, in our words.

use std::io;

use super::{Arg, Msg, msg};

/// Whether the host should be told that there is no room on the disk.
pub(crate) fn is_disk_full(fault: &io::Error) -> bool {
    matches!(fault.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge)
}

/// Whether Windows may have refused because another program has the file open. For that it has a sharing violation and
/// a lock violation, but just as often it says only that access is denied.
pub(crate) fn may_be_in_use(fault: &io::Error) -> bool {
    cfg!(windows) && matches!(fault.raw_os_error(), Some(5 | 32 | 33))
}

/// The system's own messages are English, so the usual faults have messages of ours.
impl From<&io::Error> for Msg {
    fn from(fault: &io::Error) -> Msg {
        use io::ErrorKind as Kind;
        match fault.kind() {
            _ if may_be_in_use(fault) => msg!("system-fault.in-use"),
            Kind::NotFound => msg!("system-fault.missing"),
            Kind::PermissionDenied => msg!("system-fault.denied"),
            Kind::ReadOnlyFilesystem => msg!("system-fault.read-only"),
            Kind::IsADirectory => msg!("system-fault.folder"),
            Kind::NotADirectory => msg!("system-fault.not-a-folder"),
            Kind::InvalidFilename => msg!("system-fault.name"),
            Kind::InvalidData => msg!("system-fault.garbled"),
            Kind::Unsupported => msg!("system-fault.unsupported"),
            _ if is_disk_full(fault) => msg!("system-fault.full"),
            _ => msg!("system-fault", words = fault.to_string()),
        }
    }
}

impl From<&io::Error> for Arg {
    fn from(fault: &io::Error) -> Arg {
        Arg::Words(fault.into())
    }
}
