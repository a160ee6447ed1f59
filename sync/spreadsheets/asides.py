"""Tells the rows that offices put around a table from the rows of the table."""

import re

from sync.spreadsheets.grid import HAN, folded

_TOTAL = re.compile(
    r"(?:[合总小共總] ?[计計]|总人?数|人数|(?:grand |sub-? ?)?totals?|sum|count)"
    r"(?: ?(?:人数|players|entrants|entries))?(?:$| ?[:(\d=])|共 ?\d+ ?[人名队对条]"
    r"|\d+ ?(?:[人名对]|(?:players|entrants|entries|people|rows|records)(?: in total| selected)?)$"
)
_FOOTNOTE = re.compile(
    r"(?:备 ?注|注 ?意(?:事项)?|注|说 ?明|填[表报写]\w{0,2}|制表\w?|审核人?|联系\w{1,2}|负责人|日期|电话|附"
    r"|notes?|n\.?b\.?|remarks?|source|date|contact|signed|signature) ?\d?(?::|$)|以下空白$"
)
_PROSE = re.compile(
    rf"[:。!?]|^[*#※†] ?\S+ |^[*#※†]+ ?[{HAN}]{{4}}|^(?:#|//|--) |^\(?\d+[.、)] ?\D.{{7}}|^\(.*\)$|^第 ?\d+ ?页|^page \d"
    r"|^(?:generated|exported|printed|updated|prepared|last updated|end of|please)\b|\d{4} ?[-/年.] ?\d|年 *月 *日"
    rf"|(?:\S+ ){{6}}|(?:\S+ ){{3}}\S{{3,}}\.$|[{HAN}]{{5}},|报名表|名单|登记表|盖章|签字|签名|^请.{{4}}|比赛|为准|截止"
    r"|\b(?:roster|entry form|entry list|tournament|championship)\b"
)
_EXAMPLE = re.compile(r"\(?(?:示例|样例|范例|例如?|example|e\.g\.)(?:$|[:)])|.*\((?:示例|样例|example)\)$")


def is_total(text: str) -> bool:
    return bool(_TOTAL.match(folded(text)))


def is_footnote(text: str) -> bool:
    return bool(_FOOTNOTE.match(folded(text)))


def is_example(text: str) -> bool:
    return bool(_EXAMPLE.match(folded(text)))


def is_prose(text: str) -> bool:
    """Whether a cell that is alone in its row reads as a title or a sentence, rather than a name."""
    return bool(_PROSE.search(folded(text)))
