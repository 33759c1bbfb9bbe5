"""The same four remarks as many programs export them. All of it is model-written."""

SAID = (
    "The reading room is too cold in winter.",
    "Longer hours on Sunday would help.",
    "More sockets near the desks, please.",
    "The staff at the front desk are kind.",
)
WHO = ("Member One", "Member Two") * 2


def each(template, start="", end=""):
    rows = enumerate(zip(WHO, SAID, strict=True), 1)
    return start + "".join(template.format(n=n, who=w, text=t) for n, (w, t) in rows) + end


CUE = "00:00:0{n}.000 --> 00:00:0{n}.900"
# Each file, with the time of its first turn.
SUBTITLES = {
    "zoom.vtt": (each("{n}\n" + CUE + "\n{who}: {text}\n\n", "WEBVTT\n\n"), "00:00:01"),
    "teams.vtt": (
        each(
            "3f2a-b7/{n}-0\n" + CUE + "\n<v {who}>{text}</v>\n\nNOTE Confidence: 0.9\n\n",
            "WEBVTT\n\nSTYLE\n::cue { color: red }\n\n",
        ),
        "00:00:01",
    ),
    "film.srt": (
        each("{n}\n00:01:0{n},000 --> 00:01:0{n},900\n{{\\an8}}{who}: <i>{text}</i>\n\n")
        + "5\n00:02:00,000 --> 00:02:01,000\n[Music]\n",
        "00:01:01",
    ),
}
CHATS = {
    "android.txt": (
        each(
            "5/3/24, 9:0{n}\u202fPM - {who}: {text}\n",
            "5/3/24, 9:00\u202fPM - Member One added you\n",
            "5/3/24, 9:09\u202fPM - Member One: <Media omitted>\n",
        ),
        "5/3/24, 9:01 PM",
    ),
    "android-ru.txt": (
        each("03.05.2024, 10:0{n} - {who}: {text}\n", end="03.05.2024, 10:09 - A: <Без медиа>"),
        "03.05.2024, 10:01",
    ),
    "android-es.txt": (each("3/5/24, 9:0{n} p. m. - {who}: {text}\n"), "3/5/24, 9:01 p. m."),
    "android-ja.txt": (each("2024/05/03 午後3:0{n} - {who}: {text}\n"), "2024/05/03 午後3:01"),
    "android-fi.txt": (each("3.5.2024 klo 10.0{n} - {who}: {text}\n"), "3.5.2024 klo 10.01"),
    "ios-de.txt": (
        each(
            "[03.05.24, 10:0{n}:00] ~\u202f{who}: {text} \u200e<Nachricht bearbeitet>\n",
            "[03.05.24, 10:00:00] Gruppe: \u200eNachrichten sind verschlüsselt.\n",
            "\u200e[03.05.24, 10:09:00] Member One: \u200eBild weggelassen\n",
        ),
        "03.05.24, 10:01:00",
    ),
    "line.txt": (
        each(
            "10:0{n}\t{who}\t{text}\n",
            "[LINE] 図書館のトーク履歴\n保存日時：2024/05/04 09:00\n\n2024/05/03(金)\n",
            "10:08\tMember One\t[スタンプ]\n10:09\t\tMember Twoが退出しました。\n",
        ),
        "2024/05/03 10:01",
    ),
    "zoom.txt": (each("10:00:0{n} From {who} to Everyone:\n\t{text}\n"), "10:00:01"),
    "zoom-old.txt": (each("10:00:0{n}\t From  {who} : {text}\n"), "10:00:01"),
    "zoom-cloud.txt": (each("00:10:0{n}\t{who}:\t{text}\n"), "00:10:01"),
    "telegram.txt": (each("{who}, [03.05.2024 10:0{n}]\n{text}\n\n"), "03.05.2024 10:01"),
    "discord.txt": (each("[5/3/2024 9:0{n} PM] {who}\n{text}\n\n"), "5/3/2024 9:01 PM"),
    "kakao.txt": (
        each("[{who}] [오전 10:0{n}] {text}\n", "------ 2024년 5월 3일 금요일 ------\n"),
        "2024년 5월 3일 오전 10:01",
    ),
}
INTERVIEWS = {
    "plain.txt": (each("{who}: {text}\n", "Interview 3\nDate: 3 May\n\n"), None),
    "wide.txt": (each("{who}：{text}\n"), None),
    "above.txt": (each("{who}:\n{text}\n\n"), None),
    "bold.md": (each("**{who}:** {text}\n\n", "# Interview\n\n"), None),
    "stamped.txt": (each("[00:0{n}:00] {who}: {text}\n"), "00:01:00"),
    "bracketed.txt": (each("{who} (0{n}:10): {text}\n"), "01:10"),
    "teams.txt": (each("{who}   0:0{n}\n{text}\n\n"), "0:01"),
    "captions.txt": (each("[{who}] 10:00:0{n}\n{text}\n\n"), "10:00:01"),
}
REFERENCES = {
    "papers.ris": each(
        "TY  - JOUR\nAU  - {who}\nAU  - Other\nT1  - Paper {n}\nN2  - {text}\nJO  - Libraries\n"
        "Y1  - 202{n}/05/03/\nZZ  - odd\nER  -\n\n",
        "Provider: a database\n\n",
    ),
    "pubmed.nbib": each(
        "PMID- {n}\nDP  - 202{n} May\nTI  - Paper\n      {n}\nAB  - {text}\nCI  - Rights\n"
        "      reserved\nFAU - {who}\nFAU - Other\nJT  - Libraries\n\n"
    ),
    "savedrecs.txt": each(
        "PT J\nAU {who}\n   Other\nTI Paper {n}\nSO Libraries\nAB {text}\nPY 202{n}\nER\n\n",
        "FN Web of Science\nVR 1.0\n",
        "EF\n",
    ),
}
PAGE = each(
    "<h2>Part {n}</h2>\n<p>{text}</p>\n",
    "<!DOCTYPE html>\n<html><head><title>Tab</title><style>p { top: 0 }</style></head>\n<body>"
    "<nav>Home</nav><script>let a = '<p>no</p>'</script><ul><li><a href='#1'>Part 1</a></ul>\n",
    "<p hidden>Unseen</p><footer>Contact</footer></body></html>",
)
TRANSCRIPTS = SUBTITLES | CHATS | INTERVIEWS
EXPORTS = {name: text for name, (text, _) in TRANSCRIPTS.items()} | REFERENCES | {"a.html": PAGE}
