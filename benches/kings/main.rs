//! `cargo bench` prints every report, and `cargo bench -- NAME` those that are named.

mod views;

fn main() {
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let reports: [(&str, fn()); 1] = [("views", views::report)];
    for (name, report) in reports {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            println!("\n== {name}");
            report();
        }
    }
}
