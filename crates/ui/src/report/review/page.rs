//! Writes a review as one self-contained HTML page, a game at a time.

use arena::review::Grade;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Chart, Moment, Report};
use crate::{
    say,
    text::{Language, Prefs},
};

/// The most actions of a game that go on a page. More would not help a reader, and a browser stalls.
pub const MOST_ACTIONS: usize = 20_000;
/// The chart's width and height in SVG units. It is stretched to the width of the page.
const CHART: (f64, f64) = (1000.0, 100.0);

/// The HTML before the first game. The elements that it leaves open need no end tags.
pub fn head(prefs: &Prefs, title: &str) -> String {
    let language = match prefs.language() {
        Language::English => "en",
        Language::Simplified => "zh-Hans",
        Language::Traditional => "zh-Hant",
    };
    let head = html! {
        (DOCTYPE)
        (PreEscaped(format!(r#"<html lang="{language}">"#)))
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (say!(prefs, "review-page-title", title)) }
            link rel="icon" href="data:,";
            style { (PreEscaped(include_str!("page.css"))) }
            script type="module" { (PreEscaped(include_str!("page.js"))) }
        }
        // The script lists the games here, if there are several.
        nav.contents hidden { h2 { (say!(prefs, "review-contents")) } div {} }
    };
    head.into_string() + "\n"
}

/// The section on the game with this number in its file.
pub fn game(prefs: &Prefs, number: u64, report: &Report) -> String {
    let article = html! {
        article id={ "game-" (number) } {
            header {
                p { (say!(prefs, "review-game", number)) }
                h1 { (report.title) }
                p { (report.result) }
                p { (report.details.join(" · ")) }
            }
            .overview {
                @if !report.steps.is_empty() { (viewer(prefs, report)) }
                .summary {
                    @if let Some(course) = &report.chart { (chart(course, report)) }
                    (table(&report.table))
                    @for remark in &report.remarks { p { (remark) } }
                    @if !report.steps.is_empty() { (moves(report)) }
                }
            }
            @if !report.moments.is_empty() {
                h2 { (say!(prefs, "review-key-moments")) }
                @if report.moments.iter().any(|it| it.grade.is_some()) {
                    p.legend { (say!(prefs, "review-legend")) }
                }
                .moments { @for it in &report.moments { (moment(prefs, it, report)) } }
            }
        }
    };
    article.into_string() + "\n"
}

fn class(grade: Option<Grade>) -> Option<&'static str> {
    grade.filter(|&grade| grade > Grade::Good).map(Grade::name)
}

/// The board and the buttons for stepping through a game. It is hidden until the script fills it.
fn viewer(prefs: &Prefs, report: &Report) -> Markup {
    let buttons = [("first", "«"), ("back", "‹"), ("forward", "›"), ("last", "»"), ("error", "?›")];
    let buttons = buttons.into_iter().chain(report.flips.then_some(("flip", "⇅")));
    html! {
        .viewer hidden data-sides=(1 + u8::from(report.flips)) {
            .board {}
            nav {
                @for (go, sign) in buttons {
                    @let name = say!(prefs, format!("review-go-to-{go}"));
                    button data-go=(go) title=(name) aria-label=(name) { (sign) }
                }
            }
            .verdict aria-live="polite" {}
            p.keys { (say!(prefs, "review-keys")) }
            script type="application/json" { (PreEscaped(report.frames.json())) }
        }
    }
}

fn moves(report: &Report) -> Markup {
    html! {
        .moves {
            @for (number, step) in report.steps.iter().enumerate() {
                button class=[class(step.grade)] data-step=(number) data-picture=(step.picture) { (step.label) }
                template {
                    h3 class=[class(step.grade)] { (step.label) }
                    @for sentence in &step.sentences { p { (sentence) } }
                    @for line in &step.lines {
                        p.line {
                            (line.title)
                            span {
                                @for (label, picture) in &line.moves { button data-picture=(picture) { (label) } }
                            }
                        }
                    }
                    @if !step.comment.is_empty() { blockquote { (step.comment) } }
                }
            }
        }
    }
}

fn chart(chart: &Chart, report: &Report) -> Markup {
    let (width, height) = CHART;
    let last = chart.chances.len().max(report.steps.len()).max(2) - 1;
    let x = |step: usize| width * step as f64 / last as f64;
    let y = |step: usize| height * (1.0 - chart.chances[step]);
    let points: String =
        (0..chart.chances.len()).map(|step| format!("L{:.1} {:.1}", x(step), y(step))).collect();
    let graded = report.steps.iter().enumerate().map(|(step, it)| (step, class(it.grade)));
    let graded = graded.filter(|(_, class)| class.is_some());
    let ungraded = report.moments.iter().filter(|it| it.grade.is_none()).map(|it| (it.step, None));
    html! {
        figure.chart {
            figcaption { (chart.caption) }
            svg viewBox={ "0 0 " (width) " " (height) } preserveAspectRatio="none"
                role="img" aria-label=(chart.caption) {
                path.area d={ "M0 " (height) (points) "H" (width) "V" (height) "z" } {}
                path.even d={ "M0 " (height / 2.0) "H" (width) } {}
                path.cursor {}
                @for (step, class) in graded.chain(ungraded) {
                    path.dot.(class.unwrap_or_default())
                        d=(format!("M{:.1} {:.1}h.01", x(step), y(step))) {}
                }
            }
        }
    }
}

pub(crate) fn table(rows: &[Vec<String>]) -> Markup {
    html! {
        @if let [headings, rows @ ..] = rows {
            table {
                tr { @for heading in headings { th scope="col" { (heading) } } }
                @for row in rows {
                    tr { th scope="row" { (row[0]) } @for cell in &row[1..] { td { (cell) } } }
                }
            }
        }
    }
}

fn moment(prefs: &Prefs, moment: &Moment, report: &Report) -> Markup {
    html! {
        section {
            .figure { (PreEscaped(&moment.figure)) }
            h3 class=[class(moment.grade)] { (moment.heading) }
            @for sentence in &moment.sentences { p { (sentence) } }
            @if let Some(step) = report.steps.get(moment.step) {
                @if !step.comment.is_empty() { blockquote { (step.comment) } }
                button data-step=(moment.step) { (say!(prefs, "review-show")) }
            }
        }
    }
}
