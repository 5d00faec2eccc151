//! The memory limit of a container or a systemd unit, as Linux's control groups show it.

use std::{fs, path::Path};

/// The least limit, in bytes, on this process's group and those above it.
pub(super) fn memory_limit() -> Option<u64> {
    let groups = fs::read_to_string("/proc/self/cgroup").ok()?;
    least_limit(&groups, Path::new("/sys/fs/cgroup"))
}

/// Each line of `groups` is `ID:CONTROLLERS:PATH`. Version 2 of control groups lists no controllers.
fn least_limit(groups: &str, mount: &Path) -> Option<u64> {
    let limit_of = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (root, file) = match controllers {
            "" => (mount.to_owned(), "memory.max"),
            "memory" => (mount.join("memory"), "memory.limit_in_bytes"),
            _ => return None,
        };
        // A container may see its own group as the root, and nothing at the path that it is told.
        let read = |group| fs::read_to_string(root.join(group).join(file)).ok();
        let limits = Path::new(group).ancestors().filter_map(read);
        limits.filter_map(|limit| limit.trim().parse().ok()).min()
    };
    // Version 1 writes "no limit" as nearly 2⁶³.
    groups
        .lines()
        .filter_map(limit_of)
        .min()
        .filter(|&bytes| bytes < 1 << 62)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_limit_on_the_way_to_the_root_counts() {
        let limit = |groups: &str, files: &[(&str, &str)]| {
            let mount = tempfile::tempdir().unwrap();
            for (path, text) in files {
                let path = mount.path().join(path);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, format!("{text}\n")).unwrap();
            }
            least_limit(groups, mount.path())
        };
        assert_eq!(limit("0::/\n", &[("memory.max", "256")]), Some(256));
        assert_eq!(limit("0::/\n", &[("memory.max", "max")]), None);
        let pod = [
            ("pod/memory.max", "300"),
            ("pod/app/memory.max", "max"),
            ("other/memory.max", "1"),
        ];
        assert_eq!(limit("0::/pod/app\n", &pod), Some(300));

        let (groups, file) = (
            "5:cpu:/a\n4:memory:/docker/1f\n0::/\n",
            "memory/memory.limit_in_bytes",
        );
        assert_eq!(limit(groups, &[(file, "256")]), Some(256));
        assert_eq!(limit(groups, &[(file, "9223372036854771712")]), None);
    }
}
