"""Japanese prefixes, suffixes and other parts of words that tags do not settle. Model-written."""


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


# Prefixes that turn a word into its opposite.
NEGATING_PREFIXES = _words("不 未 無 非 反 脱 抗 ノン アンチ")
# These are prefixes before any noun, whatever their tag.
PREFIXES = (*NEGATING_PREFIXES, *_words("再 副 元 準 旧"))
# These point or count, as "each" and "this" do, and leave the noun what it is: 各部屋 is 部屋.
POINTING_PREFIXES = _words("各 同 当 本 全 諸 他 某 貴 両 翌 現 前 後 中 内 約 計 第 故 別 築 要")
HONORIFIC_PREFIXES = _words("お ご 御")

# These are suffixes after any noun, whatever their tag.
SUFFIXES = _words(
    "者 士 師 客 場 性 化 的 感 室 料 館 員 家 店 費 率 力 機 器 所 代 券 駅 街 地 品 剤 業 学 権 "
    "制 法 論 症 税 層 型 式 線 禍 派 会 社 省 庁 局 署 院 園 界 圏 官 長 手 人 語 史 賞 書 車 "
    "船 額 量 数 度 値 職 証 産 製 泊 棟 放題 主義 近"
)
# Titles, plurals, and words of place and time leave the noun what it is: 滞在中 is 滞在.
LOOSE_SUFFIXES = _words(
    "様 氏 君 殿 達 等 方 毎 共 時 中 後 前 内 外 上 下 間 側 頃 際 末 初 次 目 用 付 分 位 辺 別 "
    "面 類 程度 以後 以来 以降 以外 当時 不可 可 済 過 無 込 強 弱 沿 向 発 着 行"
)
# These are counters after a number, whatever their tag.
COUNTERS = _words(
    "階 泊 人 名 日 月 年 時 分 秒 回 度 円 個 本 枚 台 件 点 歳 才 番 号 室 軒 杯 畳 倍 割 週 晩 "
    "目 半 世紀 時間 F f m km cm mm g kg mg ml L cc kW"
)
# The dictionary calls these nouns, but before another noun they are adverbs: 結構人が多い.
ADVERBS = _words("大変 結構 是非 大分 相当 随分 十分 充分 大体 全然 絶対 実際 正直 若干")
# With 気 and a particle, these verbs make one word: 気になる, 気を使う.
VERBS_OF_MIND = _words("なる する つく 付く つける 付ける 使う 遣う 利く きく 配る 入る")
# After a verb, "easy to" and "hard to": each spelling, and the one that is counted.
EASE = {
    "やすい": "やすい",
    "易い": "やすい",
    "にくい": "にくい",
    "難い": "にくい",
    "づらい": "づらい",
    "ずらい": "づらい",
    "辛い": "づらい",
    "がたい": "がたい",
}

# Nouns that are another word, or none, without their honorific.
NEED_HONORIFIC = _words("得 勧め 奨め 手洗い 馳走 無沙汰 手製 節介 世辞 辞儀 利益 朱印")
# The dictionary has these with their honorific, though they mean the same without it.
# Its other such entries are words of their own: ご飯, お茶, お金, おにぎり.
POLITE_NOUNS = _words(
    "お部屋 お客 お湯 お隣 お昼 お菓子 お話 お寺 お天気 お答え お迎え お手伝い お祝い お座敷 "
    "お手数 おみやげ お幸せ お許し ご時世 お正月 お祭り お花 お稽古 お見舞 お祈り "
    "お誘い お鍋 お神輿 お通夜 お粗末 お上手 お便り ご多忙 御返事 御相手"
)
POLITE_FORMS = {word: word[1:] for word in POLITE_NOUNS} | {
    "お客様": "客",
    "お客さま": "客",
    "お客さん": "客",
    "お子様": "子供",
    "お子さま": "子供",
    "お子さん": "子供",
    "お孫さん": "孫",
    "お話し": "話す",
    "お忙しい": "忙しい",
    "お待ち": "待つ",
    "お伝え": "伝える",
    "お過ごし": "過ごす",
    "お送り": "送る",
    "おかけ": "かける",
}

# What people type between Wi and Fi.
HYPHENS = "‐−ー-"
