from benchmarks.readers import make_csv


def test_free_answers_win_over_ids_dates_addresses_names_and_tick_boxes(upload):
    ticks = ["Clean rooms; Friendly staff", "Friendly staff; Good value for money", "Clean rooms"]
    answers = {2: "The pool was cold and dirty", 7: "We loved breakfast on the terrace"}
    rows = [["Ref", "When", "Page", "Name", "Q1", "Q2"]] + [
        [
            f"R_x{n}k",
            f"May {n + 1}, 2024",
            f"https://a.b/{c}",
            f"{c}an {c}ee",
            ticks[n % 3],
            answers.get(n, ""),
        ]
        for n, c in enumerate("BDFGHJKLMNPR")
    ]
    reading = upload("a.csv", make_csv(rows))
    assert (reading.corpus.texts, reading.corpus.blank) == (tuple(answers.values()), 0)
    assert str(reading.corpus.notes[-1]) == "Rows with other cells but no text: 10."
