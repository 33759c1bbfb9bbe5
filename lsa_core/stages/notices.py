"""What a reader must know about how the words of this text were counted."""

from lsa_core.stages.pipeline import Stages
from lsa_core.support.language_names import LanguageName
from lsa_core.support.messages import Message
from lsa_core.tokenizing.choices import LANGUAGES


def language_notices(stages: Stages) -> list[Message]:
    """Nothing for a language that has word lists of its own."""
    name, notices = LanguageName(stages.tokens.language), []
    if stages.tokens.text.lacks_word_breaks:
        notices.append(
            Message(
                "This text is in a script without spaces between words ({language}), and LSA Lab "
                "cannot divide it. What is counted as a word is a whole run of letters. Put "
                "spaces between the words with another program first.",
                language=name,
            )
        )
    elif stages.tokens.language not in LANGUAGES:
        notices.append(
            Message(
                "LSA Lab has no dictionary for this language ({language}), so each word is "
                "counted as it is written.",
                language=name,
            )
        )
        if not stages.words.filter.stop_words:
            notices.append(
                Message(
                    "Its function words are counted too. To leave them out, give a stop list of "
                    "your own, or ignore them with word rules."
                )
            )
    return notices
