//! Right programs, and the ways to fail other than a wrong number.

use crate::harness::{Desk, check, run};

#[test]
fn a_right_program_passes_all_294_inputs() {
    let outcome = run(Desk::new().check("--time-limit 30", "none"));
    outcome.assert_right();
    assert_eq!(outcome.line("verdict"), "right on all 294 inputs");
    assert!(outcome.line("slowest").ends_with(" s"));
    assert_eq!(outcome.stderr, "");
}

#[test]
fn white_space_and_standard_error_do_not_count() {
    check(2, "untidy,noisy").assert_right();
}

#[test]
fn each_fault_in_input_or_output_has_its_own_verdict() {
    check(2, "silent").assert_fails("no output", "1 0");
    check(2, "prompt").assert_fails("extra output", "1 0");
    check(2, "flood").assert_fails("endless output", "1 0");
    check(2, "deaf").assert_fails("input not read", "1 0");
}

#[test]
fn a_crash_shows_the_end_of_a_long_standard_error() {
    let outcome = check(2, "noisy,panic,only-2-1");
    outcome.assert_fails("crash: it ended with exit status 101", "2 1");
    assert!(outcome.stdout.contains("stderr: the table is too small"));
    assert!(outcome.stdout.contains("  2   . ! "), "{outcome:#?}");
    assert!(outcome.lines("stderr").len() < 10);
}

#[test]
fn the_check_gives_up_on_a_program_that_always_hangs() {
    let outcome = run(Desk::new().check("--time-limit 0.1", "hang"));
    outcome.assert_fails("time limit exceeded", "1 0");
    assert!(outcome.stdout.contains("the other 292 went untried"));
}

#[test]
fn one_hang_leaves_the_other_inputs_to_be_tried() {
    let outcome = run(Desk::new().check("--max-n 3 --time-limit 1", "hang,only-2-1"));
    outcome.assert_fails("time limit exceeded", "2 1");
    assert!(outcome.stdout.contains("fails on 1 of the 17 inputs"));
}

#[test]
fn a_time_out_is_tried_again_before_it_counts() {
    let outcome = run(Desk::new().check("--max-n 1 --time-limit 1", "slow-at-first"));
    outcome.assert_right();
    assert!(outcome.line("note").contains("2 of"), "{outcome:#?}");
}

#[test]
fn output_is_escaped_and_cut_short() {
    let outcome = check(1, "escapes");
    let start = "\u{fffd}\\u{1b}[2J\\u{7}\\u{9b}\\u{202e}\\ncause: fake!!!";
    assert!(outcome.line("printed").starts_with(start), "{outcome:#?}");
    assert_ne!(outcome.line("cause"), "fake");
    for line in outcome.stdout.split('\n') {
        assert!(
            line.len() < 200 && !line.contains(char::is_control),
            "{line:?}"
        );
    }
}
