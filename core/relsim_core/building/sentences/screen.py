"""Whether a sentence could go on a lecture's screen.

The lists are model-written and err towards leaving out, since there are sentences to spare. A
star stands for any ending.
"""

import re
from functools import lru_cache

from relsim_core.text.offensive import is_offensive

_SEX = """
    sex sexes sexi* sexu* homosex* heterosex* bisex* transsex* intersex* transvest* transgender* gay
    gays lesbian* erotic* porn* nude* nudis* nudity naked topless breast breasts nipple* buttock*
    butt butts penis* penes vagin* vulv* clitor* testic* testes testis scrot* foreskin* circumcis*
    castrat* eunuch* genital* pubic erection* arous* libid* lust lusts lustful* lascivi* licentious*
    obscen* seduc* virgin virgins virginity chastity unchaste adulter* mistress* harem* promiscu*
    fetish* sperm sperms contracept* abortion* menstru* tampon* venereal syphili* gonorrh* lingerie
    panties bra bras thong thongs rectum rectal* enema* spank* impoten* kinky wanton* debauch*
    paramour* lover lovers uterus womb miscarriage* puberty
"""
_VIOLENCE = """
    tortur* behead* decapitat* dismember* disembowel* mutilat* impale* impaling flay* massacre*
    genocid* holocaust lynch* suicid* corpse* cadaver* cannibal* gore gory entrails strangl*
    strangul* stabbed stabbing execution executions executed executioner* crucif* infanticid*
    euthanas* terroris* atrocit* murder* killings slaughtered abuse abused abuser* abusive self-harm
    flagellant* kidnap* hanged gallows garrot* bestial*
"""
_PREJUDICE = """
    racial* racis* nazi* hitler* klan aryan* supremac* antisemit* semit* jew jews jewess* blacks
    whites caucasoid* negr* coloreds coloureds eskimo* oriental orientals savage* barbarian*
    barbarous uncivili* heathen* infidel* moham* mahom* moslem* pygmies bushman bushmen aborigine*
    slave slaves enslav* homophob* transphob* misogyn* mentally black-skinned dark-skinned wives
    ethnic* indians natives asians africans arabs mexicans eugenic* idiot* imbecil* moron moronic
    morons lunatic* retardation feeble-minded stupid* dumb effemina* slur slurs derogatory
    pejorative* disparaging vulgar* slang profanit* swear
"""
_CRUDE = "poop* poo pee fart* turd* feces faeces fecal faecal defecat* urinat* excrement* sucks"
_DRUGS = "heroin cocaine meth methamphetamine* marijuana cannabis lsd overdos*"
_OF_PEOPLES = """
    woman* women girl* female* wife race races tribe* tribal natives indian* chinese african* irish*
    turk turks arab arabs jewish hindoo* pagan* romish popish peoples contempt* reproach colored
    coloured inferior insane deformed
"""
"""Old dictionaries speak of these in ways that no list of single words would catch."""
_PHRASES = re.compile(
    r"\b(?:(?:black|white|yellow|red|brown|colou?red|primitive|fat) "
    r"(?:people|person|m[ae]n|wom[ae]n|races?|folk)|(?:to|the) death|make love|human races|"
    r"gas chambers?|serial killers?|skin colou?rs?|(?:by|uses|their) race|"
    r"kill\w* (?:\w+ )?(?:people|person|someone|child\w*)|"
    r"(?:wom[ae]n|men|girls|muslims|christians|asians|africans) (?:are|should|must|tend))\b"
)
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")


def _matcher(*lists: str) -> re.Pattern[str]:
    return re.compile("|".join(" ".join(lists).split()).replace("*", ".*"))


_UNSUITABLE = _matcher(_SEX, _VIOLENCE, _PREJUDICE, _CRUDE, _DRUGS)
_UNSUITABLE_IN_A_DICTIONARY = _matcher(_OF_PEOPLES)


def suits_a_lecture(text: str, is_dictionary: bool = False) -> bool:
    lower = text.lower()
    words = _WORD.findall(lower)
    if is_dictionary and any(map(_UNSUITABLE_IN_A_DICTIONARY.fullmatch, words)):
        return False
    return not any(map(_is_unsuitable, words)) and not _PHRASES.search(lower)


@lru_cache(1 << 18)
def _is_unsuitable(word: str) -> bool:
    return is_offensive(word) or any(map(_UNSUITABLE.fullmatch, (word, *word.split("-"))))
