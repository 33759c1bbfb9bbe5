"""Model-written exports of four survey tools, with the same twelve respondents in each."""

# ruff: noqa: E501
from typing import NamedTuple


class Wording(NamedTuple):
    """Each column's question, then the answers that the respondents give in turn."""

    name: tuple
    campus: tuple
    scale: tuple
    ticks: tuple
    change: tuple
    other: tuple  # answered once
    stamps: tuple  # of Google Forms, then of Microsoft Forms


ENGLISH = Wording(
    ("What is your name?", *(f"{a} {b}" for a in ("Ada", "Bo", "Cy") for b in ("Ash", "Elm", "Oak", "de Fir"))),
    ("Which campus do you use?", "North", "South"),
    ("The library meets my needs", "Strongly agree", "Agree", "Neither agree nor disagree", "Disagree", "Strongly disagree"),
    ("What do you come for? Tick all that apply", "To borrow books", "To study in silence", "To meet my friends", "To print or scan"),
    ("What should the library change?", "The reading room is too cold", "", "Longer hours, mainly on Sunday", "N/A", "More sockets near the desks", "", "Printing costs too much", "wifi", "", "I cannot find a quiet seat", "", "The catalogue is slow"),
    ("Anything else?", "Thank you for the new chairs"),
    ("Timestamp", "ID", "Start time", "Completion time", "Email", "Name"),
)  # fmt: skip
JAPANESE = Wording(
    ("お名前を教えてください", *(f"{a} {b}" for a in ("山川", "海野", "森下") for b in ("はるこ", "なつお", "あきこ", "ふゆき"))),
    ("よく使うキャンパスはどこですか", "北", "南"),
    ("図書館に満足していますか？", "とても満足", "やや満足", "どちらともいえない", "やや不満", "とても不満"),
    ("利用目的（複数選択可）", "本を借りるため", "静かに勉強するため", "友人と会うため", "印刷をするため"),
    ("改善してほしい点", "閲覧室が冬は寒すぎます", "", "日曜日も開けてほしい", "特になし", "机の近くに電源がほしい", "", "印刷代が高いと思う", "無線", "", "静かな席が見つからない", "", "蔵書検索が遅い"),
    ("その他、ご自由にお書きください", "新しい椅子をありがとう"),
    ("タイムスタンプ", "ID", "開始時刻", "完了時刻", "メール", "名前"),
)  # fmt: skip
RUSSIAN = Wording(
    ("Как вас зовут?", *(f"{a}ова {b} Ивановна" for a in ("Дуб", "Клён", "Вяз") for b in ("Анна", "Вера", "Нина", "Ольга"))),
    ("В каком корпусе вы учитесь?", "Северный", "Южный"),
    ("Библиотека мне подходит", "Полностью согласен", "Скорее согласен", "Затрудняюсь ответить", "Скорее не согласен", "Совершенно не согласен"),
    ("Зачем вы приходите в библиотеку?", "Взять книги на дом", "Позаниматься в тишине", "Встретиться с друзьями", "Распечатать свои работы"),
    ("Что нам стоит изменить?", "В читальном зале холодно", "", "Работайте дольше, особенно в выходные", "нет", "Нужны розетки у столов", "", "Печать стоит слишком дорого", "вайфай", "", "Не могу найти тихое место", "", "Каталог работает медленно"),
    ("Ваши пожелания", "Спасибо за новые стулья"),
    ("Отметка времени", "ID", "Время начала", "Время выполнения", "Электронная почта", "Имя"),
)  # fmt: skip
RESPONDENTS = range(12)


def answers(wording):
    """The (question, answer) pairs that a reader should find, in order."""
    pairs = ((column[0], _cell(column, n, wording)) for n in RESPONDENTS for column in wording[4:6])
    return [(question, answer) for question, answer in pairs if answer]


def _cell(column, n, wording):
    if column is wording.other:
        return column[1] if n == 7 else ""
    return column[1 + n % (len(column) - 1)]


def _ticked(wording, n):
    return [option if (n + 1) >> bit & 1 else "" for bit, option in enumerate(wording.ticks[1:])]


def _plain_rows(wording, between, end=""):
    yield [column[0] for column in wording[:6]]
    for n in RESPONDENTS:
        row = [_cell(column, n, wording) for column in wording[:6]]
        row[3] = between.join(filter(None, _ticked(wording, n))) + end
        yield row


def _time(n):
    return f"2024-05-{n + 1:02} 10:00:00"


def google_forms(wording):
    header, *rows = _plain_rows(wording, ", ")
    return [[wording.stamps[0], *header], *([_time(n), *row] for n, row in enumerate(rows))]


def microsoft_forms(wording):
    header, *rows = _plain_rows(wording, ";", ";")
    stamps = (
        [str(n + 1), _time(n), _time(n), f"u{n}@example.org", rows[n][0]] for n in RESPONDENTS
    )
    return [[*wording.stamps[1:], *header], *(a + b for a, b in zip(stamps, rows, strict=True))]


def qualtrics_sheet(wording):
    header, *rows = _plain_rows(wording, ",")
    ids = ["StartDate", "Status", "Finished", "ResponseId", *(f"Q{n}" for n in range(1, 7))]
    status = ("IP Address", "IP Address", "Survey Preview", "Survey Preview")
    stamps = ([_time(n), status[n % 4], str(n < 6), f"R_{n}x"] for n in RESPONDENTS)
    spelled = ["Start Date", "Response Type", "Finished", "Response ID", *header]
    return [ids, spelled, *(a + b for a, b in zip(stamps, rows, strict=True))]


def qualtrics(wording):
    ids, spelled, *rows = qualtrics_sheet(wording)
    marks = [name + "_TEXT" * (name in ("Q1", "Q5", "Q6")) for name in ids]
    return [ids, spelled, [f'{{"ImportId":"{mark}"}}' for mark in marks], *rows]


def survey_monkey(wording):
    header, *rows = _plain_rows(wording, ",")
    typed = "Open-Ended Response"
    return [
        ["Respondent ID", "Start Date", *header[:4], "", "", "", *header[4:]],
        ["", "", typed, "Response", "Response", *wording.ticks[1:], typed, typed],
        *(
            [str(900 + n), _time(n), *r[:3], *_ticked(wording, n), *r[4:]]
            for n, r in enumerate(rows)
        ),
    ]


TOOLS = (google_forms, microsoft_forms, qualtrics, qualtrics_sheet, survey_monkey)
