"""How each of Tratz's relations likes to be said."""

from nounsense.relations.shipped import FIXED

POSSESSIVE = "'s"

#: These have no literal reading.
UNSAID = {FIXED, "PERSONAL_NAME", "PERSONAL_TITLE"}
#: For these a verb says more than a preposition.
VERBAL = {
    "CREATE-PROVIDE-GENERATE-SELL",
    "CREATOR-PROVIDER-CAUSE_OF",
    "EQUATIVE",
    "MEANS",
    "PARTIAL_ATTRIBUTE_TRANSFER",
    "SUBSTANCE-MATERIAL-INGREDIENT",
    "TOPIC_OF_EXPERT",
}
#: The modifier of these is no object of an action inside the head: *bamboo cutting board*.
CIRCUMSTANTIAL = VERBAL | {"ADJ-LIKE_NOUN", "LOCATION", "OWNER-USER", "TIME-OF1", "USER_RECIPIENT"}
#: The heads of these are actions and properties, which take a preposition and hardly any verb.
PREPOSITIONAL = {"OBJECTIVE", "RELATIONAL-NOUN-COMPLEMENT", "AMOUNT-OF"}
#: These pick out one thing: *the cover of a meter*.
DEFINITE = {*PREPOSITIONAL, "WHOLE+PART_OR_MEMBER_OF", "SUBJECT", "TIME-OF2"}
#: After these even a count noun may stand bare: *type of file*.
BARE = {"ADJ-LIKE_NOUN", "MEASURE", "SUBSTANCE-MATERIAL-INGREDIENT", "VARIETY&GENUS_OF"}

#: Links that are true of any compound with the label. They fill in where the network is unsure.
#: Braces stand for the compound's own preposition.
SAFE_LINKS = {
    "ADJ-LIKE_NOUN": ("described as", "regarded as", "classed as"),
    "AMOUNT-OF": ("measured for", "given for", "found for"),
    "CONTAIN": ("holding", "containing", "used for"),
    "CREATE-PROVIDE-GENERATE-SELL": ("providing", "supplying", "offering"),
    "CREATOR-PROVIDER-CAUSE_OF": ("coming from", "produced by", "due to"),
    "EMPLOYER": ("working for", "employed by", "serving"),
    "EQUATIVE": ("serving as", "described as", "regarded as"),
    "EXPERIENCER-OF-EXPERIENCE": ("felt by", "experienced by", POSSESSIVE),
    "JUSTIFICATION": ("resulting from", "based on", "because of"),
    "LOCATION": ("located {}", "found {}", "associated with"),
    "MEANS": ("using", "based on", "by means of"),
    "MEASURE": ("measured in", "amounting to", "counted in"),
    "MITIGATE&OPPOSE": ("acting against", "directed against", "meant to counter"),
    "OBJECTIVE": ("relating to", "involving", "affecting"),
    "OBTAIN&ACCESS&SEEK": ("for getting", "meant to obtain", "aimed at"),
    "ORGANIZE&SUPERVISE&AUTHORITY": ("in charge of", "responsible for", "overseeing"),
    "OTHER": ("related to", "associated with", "involving"),
    "OWNER-USER": ("belonging to", "used by", POSSESSIVE),
    "PART&MEMBER_OF_COLLECTION&CONFIG&SERIES": ("made up of", "consisting of", "containing"),
    "PARTIAL_ATTRIBUTE_TRANSFER": ("resembling", "like", "similar to"),
    "PERFORM&ENGAGE_IN": ("used for", "involved in", "meant for"),
    "PURPOSE": ("used for", "meant for", "intended for"),
    "RELATIONAL-NOUN-COMPLEMENT": (POSSESSIVE, "belonging to", "associated with"),
    "SUBJECT": (POSSESSIVE, "on the part of", "coming from"),
    "SUBSTANCE-MATERIAL-INGREDIENT": ("made of", "made with", "containing"),
    "TIME-OF1": ("associated with", "occurring during", "belonging to"),
    "TIME-OF2": ("set for", "associated with", "marked by"),
    "TOPIC": ("concerning", "dealing with", "relating to"),
    "TOPIC_OF_COGNITION&EMOTION": ("concerning", "directed at", "relating to"),
    "TOPIC_OF_EXPERT": ("specializing in", "dealing with", "knowledgeable about"),
    "USER_RECIPIENT": ("meant for", "intended for", "serving"),
    "VARIETY&GENUS_OF": ("found among", "distinguishing", "associated with"),
    "WHOLE+ATTRIBUTE&FEATURE&QUALITY_VALUE_IS_CHARACTERISTIC_OF": (
        "typical of",
        "characteristic of",
        "associated with",
    ),
    "WHOLE+PART_OR_MEMBER_OF": ("forming part of", "belonging to", POSSESSIVE),
}
