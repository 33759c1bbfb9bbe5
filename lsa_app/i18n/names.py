"""What pages, settings and their values are called on screen."""

from lsa_core.support.language_names import LanguageName
from lsa_core.support.messages import Message

# The key is the file's name in pages/, and its address.
PAGES = {
    "text": Message("Text"),
    "tokens": Message("Tokens"),
    "cooccurrence": Message("Co-occurrence"),
    "ppmi": Message("PPMI"),
    "svd": Message("SVD"),
    "map": Message("Map"),
    "search": Message("Search"),
    "themes": Message("Themes"),
    "compare": Message("Compare"),
    "learn": Message("Learn"),
    "export": Message("Export"),
}

SETTINGS = {
    "language": Message("Language of the text"),
    "tokenizer": Message("Tokenizer"),
    "compounds": Message("Keep compound words whole"),
    "word_form": Message("Word form"),
    "stop_words": Message("Stop words"),
    "parts_of_speech": Message("Parts of speech"),
    "min_length": Message("Shortest word, in letters"),
    "digits": Message("Digits"),
    "negation": Message("Keep negated forms apart"),
    "ignore": Message("Ignored"),
    "keep": Message("Restored"),
    "merge": Message("Merged"),
    "phrases": Message("Kept together"),
    "min_count": Message("Minimum count"),
    "max_vocabulary": Message("Largest vocabulary"),
    "window": Message("Window"),
    "distance_weighting": Message("Nearer words count more"),
    "cross_sentences": Message("Windows cross sentence ends"),
    "smoothing": Message("Context smoothing α"),
    "shift": Message("Shift k"),
    "weighting": Message("Term weighting"),
    "unit_length": Message("Documents at unit length"),
    "dimensions": Message("Dimensions"),
    "ppmi_scaling": Message("PPMI word vectors"),
    "lsa_scaling": Message("LSA word vectors"),
    "layout": Message("Layout"),
}

VALUES: dict[str, Message | str] = {
    "words": Message("Spaced words"),
    "treebank": "Treebank",
    "janome": "Janome",
    "mecab": "MeCab",
    "jieba": "jieba",
    "surface": Message("As written"),
    "singular": Message("Singular nouns"),
    "lemma": Message("Dictionary form"),
    "stem": Message("Stem"),
    "wordnet": "WordNet",
    "keep": Message("Keep"),
    "drop-numbers": Message("Drop numbers"),
    "drop-any": Message("Drop any word with a digit"),
    "binary": Message("0 or 1"),
    "count": Message("Counts"),
    "tfidf": "tf-idf",
    "log-entropy": Message("Log-entropy"),
    "U": "U",
    "U*sqrt(S)": "U·√S",
    "U*S": "U·S",
    "plain": Message("Plain SVD"),
    "directions": Message("Directions"),
    "tsne": "t-SNE",
    "noun": Message("noun"),
    "proper-noun": Message("proper noun"),
    "pronoun": Message("pronoun"),
    "number": Message("numeral"),
    "dependent-noun": Message("suffix or formal noun"),
    "verb": Message("verb"),
    "helper-verb": Message("helper verb"),
    "adjective": Message("adjective"),
    "adverb": Message("adverb"),
    "particle": Message("particle"),
    "auxiliary": Message("auxiliary"),
    "other": Message("other"),
}


def language_name(code: str) -> str:
    """As a heading or an option: Russian writes the names of languages in lower case."""
    name = str(LanguageName(code))
    return name[:1].upper() + name[1:]
