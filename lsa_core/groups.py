"""The words that set each group of documents apart."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd

from lsa_core.analysis import Analysis
from lsa_core.corpus import Corpus
from lsa_core.support.arrays import largest
from lsa_core.support.limits import MAX_GROUPS
from lsa_core.support.messages import InputError
from lsa_core.tables import rows_of

_PRIOR_WORDS = 500


def group_sizes(corpus: Corpus) -> dict[str, int]:
    """Documents in each of the MAX_GROUPS largest groups, by name. "" is no group."""
    sizes = Counter(filter(None, corpus.groups or ()))
    return dict(
        sorted(
            sizes.most_common(MAX_GROUPS),
            key=lambda item: item[0].zfill(8) if item[0].isdigit() else item[0],
        )
    )


def mentions_by_group(analysis: Analysis, words: Sequence[str]) -> pd.DataFrame:
    """Columns: group, count (its documents with any of the words), documents (all), proportion."""
    corpus, sizes = analysis.corpus, group_sizes(analysis.corpus)
    holding = np.unique(analysis.term_counts[rows_of(analysis, words)].indices).tolist()
    found = Counter(corpus.groups[document] for document in holding) if corpus.groups else Counter()
    table = pd.DataFrame(
        {
            "group": list(sizes),
            "count": [found[name] for name in sizes],
            "documents": list(sizes.values()),
        }
    )
    return table.assign(proportion=table["count"] / table["documents"])


def distinctive_words(analysis: Analysis, top: int = 10) -> pd.DataFrame:
    """Each group against all other grouped documents. Columns: group, word, count, elsewhere, z.

    z is the log-odds ratio over its standard error, with a prior of 500 words in the proportions
    of the whole corpus (Monroe, Colaresi and Quinn's informative Dirichlet prior).
    """
    names = list(group_sizes(analysis.corpus))
    if len(names) < 2 or len(analysis.stages.vocabulary) < 2:
        raise InputError(
            "Comparing needs two groups or more. Upload a table and choose its group column."
        )
    groups, counts = np.array(analysis.corpus.groups, object), analysis.term_counts
    everywhere = (counts @ (groups != "").astype(counts.dtype)).astype(float)
    prior = (
        _PRIOR_WORDS * analysis.stages.vocabulary.counts / analysis.stages.vocabulary.counts.sum()
    )
    tables = []
    for name in names:
        inside = (counts @ (groups == name).astype(counts.dtype)).astype(float)
        outside = everywhere - inside
        a, b = inside + prior, outside + prior
        z = (np.log(a / (a.sum() - a)) - np.log(b / (b.sum() - b))) / np.sqrt(1 / a + 1 / b)
        z[inside < 2] = 0  # one use sets nothing apart
        rows = largest(z, min(top, int((z > 0).sum())))
        columns = {"count": inside[rows].astype(int), "elsewhere": outside[rows].astype(int)}
        tables.append(
            pd.DataFrame(
                {
                    "group": name,
                    "word": analysis.stages.vocabulary.names(rows),
                    **columns,
                    "z": z[rows],
                }
            )
        )
    return pd.concat(tables, ignore_index=True)
