//! `--work` and `--shard`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::tempdir;

use crate::{Run, command, finish, kings};

fn in_folder(arguments: &str, work: &Path) -> Run {
    finish(command(arguments).arg("--work").arg(work), "")
}

/// Each block's file, with its text and when it was written.
fn blocks(work: &Path) -> BTreeMap<PathBuf, (String, SystemTime)> {
    let paths = fs::read_dir(work)
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let with_contents = |path: PathBuf| {
        let contents = (
            fs::read_to_string(&path).unwrap(),
            path.metadata().unwrap().modified().unwrap(),
        );
        (path, contents)
    };
    paths
        .filter(|path| path.extension() == Some("block".as_ref()))
        .map(with_contents)
        .collect()
}

#[test]
fn a_killed_run_resumes_and_keeps_what_it_had() {
    let work = tempdir().unwrap();
    let mut first = command("table 19")
        .arg("--work")
        .arg(work.path())
        .spawn()
        .unwrap();
    while blocks(work.path()).is_empty() {
        assert!(
            first
                .try_wait()
                .unwrap()
                .is_none_or(|status| status.success())
        );
    }
    first.kill().unwrap();
    first.wait().unwrap();

    let kept = blocks(work.path());
    assert_eq!(
        in_folder("table 19", work.path()).output(),
        kings("table 19").output()
    );
    let all = blocks(work.path());
    assert!(kept.iter().all(|(path, contents)| all[path] == *contents));
}

#[test]
fn shards_from_different_machines_combine_with_nothing_left_to_do() {
    for job in ["table 15", "count 1000000 14"] {
        let work = tempdir().unwrap();
        for machine in [
            "--shard 1/3 --threads 1",
            "--shard 2/3 --vectors baseline",
            "--shard 3/3 --threads 5 --memory 7M",
        ] {
            let before = blocks(work.path()).len();
            let run = in_folder(&format!("{job} {machine}"), work.path());
            assert_eq!((run.status, run.stdout.as_str()), (0, ""), "{}", run.stderr);
            assert!(blocks(work.path()).len() > before);
        }
        let from_shards = blocks(work.path());
        assert_eq!(in_folder(job, work.path()).output(), kings(job).output());
        assert_eq!(blocks(work.path()), from_shards);
    }
}

#[test]
fn a_damaged_file_is_computed_again_with_a_message() {
    let work = tempdir().unwrap();
    let expected = in_folder("table 12", work.path()).output();
    let (path, (text, _)) = blocks(work.path()).pop_first().unwrap();
    for damaged in [
        String::new(),
        text[..text.len() / 2].to_owned(),
        text.replace('7', "8"),
    ] {
        fs::write(&path, damaged).unwrap();
        let run = in_folder("table 12", work.path());
        assert_eq!((run.status, &run.stdout), (0, &expected));
        assert!(run.stderr.contains("is damaged"));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn another_jobs_files_are_neither_used_nor_overwritten() {
    let work = tempdir().unwrap();
    in_folder("table 12", work.path()).output();
    let first_job = blocks(work.path());
    assert_eq!(
        in_folder("count 12", work.path()).output(),
        kings("count 12").output()
    );

    let mut second_job = blocks(work.path());
    assert!(
        first_job
            .iter()
            .all(|(path, contents)| second_job.remove(path).as_ref() == Some(contents))
    );
    let (misnamed, (foreign, _)) = (
        second_job.keys().next().unwrap(),
        first_job.values().next().unwrap(),
    );
    fs::write(misnamed, foreign).unwrap();
    in_folder("count 12", work.path()).assert_refused("belongs to another job");
    assert_eq!(&fs::read_to_string(misnamed).unwrap(), foreign);
}

/// The folder holds blocks as format 1 was first written. It must never be made again.
#[test]
fn files_of_format_1_are_still_used() {
    let work = tempdir().unwrap();
    for (path, (text, _)) in blocks("tests/cli/work-format-1".as_ref()) {
        fs::write(work.path().join(path.file_name().unwrap()), text).unwrap();
    }
    let stored = blocks(work.path());
    for job in ["table 11", "count 20", "count assets/boards/throne.txt 9"] {
        assert_eq!(in_folder(job, work.path()).output(), kings(job).output());
    }
    assert_eq!(blocks(work.path()), stored);
}

#[test]
fn unusable_options_are_refused() {
    in_folder("table 12", "Cargo.toml".as_ref()).assert_refused("to keep the work");
    kings("table 12 --shard 1/2").assert_refused("--work");
    kings("table 12 --work unused --shard 0/2").assert_refused("from 1 to M");
    kings("table 12 --memory lots").assert_refused("512M");
    kings("table 12 --threads 0").assert_refused("--threads");
}
