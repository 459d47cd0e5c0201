use super::*;
use crate::chronicle::figures::Ending;

/// Every tag's name, and how many quoted attributes it has. The map's lines are left out, since a long name has more.
fn tags(html: &str) -> Vec<(&str, usize)> {
    let tags = html.split('<').filter_map(|rest| Some(rest.split_once('>')?.0));
    let tags = tags.filter(|tag| !tag.trim_start_matches('/').starts_with("text"));
    tags.map(|tag| (tag.split(' ').next().unwrap(), tag.matches('"').count())).collect()
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn whatever_people_type_adds_no_tag_and_no_attribute(typed in markup()) {
        let plain = rendered(&story_full_of("WORD"), Format::Html);
        let html = rendered(&story_full_of(&typed), Format::Html);
        prop_assert_eq!(tags(&html), tags(&plain));
    }
}

#[test]
fn an_empty_story_is_still_a_page_in_either_language() {
    for lang in Lang::ALL {
        let html = rendered(&Story { lang, ..story_of(Vec::new()) }, Format::Html);
        assert!(html.starts_with(&format!("<!DOCTYPE html>\n<html lang=\"{}\"", lang.code())), "{html}");
    }
}

#[test]
fn paragraphs_and_line_ends_survive() {
    assert!(rendered(&story_of_note("a\nb\n\nc"), Format::Html).contains("<p>a<br>b</p><p>c</p>"));
}

#[test]
fn the_timeline_shows_every_date_that_a_request_had() {
    let mut story = story_of((0..=10).map(|number| chapter(number, "Весна", Vec::new())).collect());
    let dates = [Some(11), None, Some(6)].map(|due| DateChange { chapter: 1, due }).to_vec();
    let end = Some(Ending { chapter: 5, done: true });
    story.timeline.push(TimelineRow { label: "Сад".into(), owner: None, start: 1, dates, end });
    let html = rendered(&story, Format::Html);
    assert!(html.contains("Сад <small>срок: 11 → не назначен → 6, готово: 5</small>"));
    let circles = html.split("<circle ").skip(1).map(|rest| rest.split_once(" cy").unwrap().0);
    assert_eq!(
        circles.collect::<Vec<_>>(),
        ["class=\"former\" cx=\"100.0%\"", "class=\"former\" cx=\"50.0%\"", "cx=\"40.0%\""]
    );
}

#[test]
fn a_long_game_is_drawn_in_periods_and_its_charts_are_sampled() {
    let mut story = story_of((1..=2000).map(|number| chapter(number, "Весна", Vec::new())).collect());
    let thread = |start| {
        let dates = vec![DateChange { chapter: start, due: Some(1_000_000) }];
        TimelineRow { label: "Сад".into(), owner: None, start, dates, end: None }
    };
    story.timeline = (1..=2000).step_by(10).map(thread).collect();
    let changes = (1..=2000).map(|chapter| BandChange { chapter, reading: Reading::Level((chapter % 9).into()) });
    let series = Series { name: "Подиш".into(), changes: changes.collect(), until: 2000 };
    story.charts.push(Chart { title: "Бибы".into(), series: vec![series; 20] });
    let html = rendered(&story, Format::Html);
    assert_eq!(html.matches("<details>\n<summary>Циклы ").count(), 39);
    assert_eq!(html.matches("<details open>\n<summary>Циклы 1951–2000").count(), 1);
    // Whatever still runs is drawn in each later period too.
    assert_eq!(html.rsplit_once("<details open>").unwrap().1.matches("<p>Сад").count(), 200);
    let points = html.split("points=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0.split(' ').count());
    assert_eq!(points.collect::<Vec<_>>(), [287; 8]);
}
