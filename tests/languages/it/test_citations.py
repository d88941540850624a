import pytest

from tests.citing import citations, identity, keys, leads_to, stated

TUEL = "urn:nir:stato:decreto.legislativo:2000;267"
PISA = "COMUNE DI PISA\n"
DETERMINATION = f"""{PISA}DETERMINAZIONE DEL RESPONSABILE DEL SERVIZIO
N. 4 DEL 12/02/2011
OGGETTO: Acquisto di carta
Registro Generale
N. 18 DEL 14/02/2011
"""
RESOLUTION = f"{PISA}DELIBERAZIONE DELLA GIUNTA COMUNALE\nN° 4 del 12/02/2011\n"
APPEAL = """REPUBBLICA ITALIANA
LA CORTE SUPREMA DI CASSAZIONE
Sezione terza civile
Sentenza n. 7024/2019
avverso la «REF|sentenza n. 2990/2017» della «COU|Corte d'appello di Milano»
"""


@pytest.mark.parametrize(
    "written",
    [
        "D.Lgs. n. 267/2000",
        "art.184, 2° comma del D.LGS 267/00",
        "decreto legislativo 18 agosto 2000, n°267",
        "d. lgs.\n18.08.2000 n. 267",
        "dlgs n. 267 del 18/8/2000",
        "D.Lgs. n. 267 del 2000",
        "art. 50 del T.U.E.L.",
        "Testo Unico degli Enti Locali",
    ],
)
def test_spellings_of_one_law(written):
    assert keys(f"«LAW|{written}»", "it") == [TUEL]


@pytest.mark.parametrize(
    ("label", "written", "key"),
    [
        ("LAW", "art. 115 cod. proc. civ.", "urn:nir:stato:regio.decreto:1940;1443:1"),
        ("LAW", "art. 3 Cost.", "urn:nir:stato:costituzione:1947-12-27"),
        ("LAW", "L.R. Veneto 27/19", "urn:nir:regione.veneto:legge:2019;27"),
        ("LAW", "D.M. 08/11/2021", "urn:nir:ministero:decreto:2021-11-08"),
        ("LAW", "Regolamento UE n. 2016/679", "CELEX:32016R0679"),
        ("LAW", "Reg. (UE) 679/2016", "CELEX:32016R0679"),
        ("LAW", "regolamento (CEE) n. 2658/87", "CELEX:31987R2658"),
        ("LAW", "direttiva 92/83/CEE", "CELEX:31992L0083"),
        ("LAW", "art. 5 del vigente Regolamento di contabilità", "it:regolamentocontabilita"),
        ("LAW", "art. 5", ""),
        ("REF", "Cass., sez. un., 10 maggio 2016, n. 9451", "ECLI:IT:CASS:2016:9451CIV"),
        ("REF", "Sez. 5 n. 27778 del 22/11/2017", "ECLI:IT:CASS:2017:27778CIV"),
        ("REF", "Sez. 5, n. 156 del 13/12/2019, dep. 2020, Rv. 279160", "ECLI:IT:CASS:2020:156PEN"),
        ("REF", "Corte cost., sent. n. 60/2024", "ECLI:IT:COST:2024:60"),
        ("REF", "Cons. Stato, Ad. pl., 5 gennaio 2015 n. 5", "ECLI:IT:CDS:2015:5SENT"),
        ("REF", "TAR Lombardia, Brescia, n. 459/2023", "ECLI:IT:TARBS:2023:459SENT"),
        ("REF", "Corte conti, sez. giur. Calabria, n. 89/2023", "ECLI:IT:CONT:2023:89SGCAL"),
        ("REF", "CTR Veneto n.166/03/2021", "it:cgt2-veneto:2021:166"),
        ("REF", "Tribunale di Busto Arsizio n. 5/2021", "it:tribunale-bustoarsizio:2021:5"),
        ("REF", "Cass., Sez. VI - 5, Ord., 12/01/2021, n. 234", "ECLI:IT:CASS:2021:234CIV"),
        ("ACT", "deliberazione n. 78/2022/SRCPIE/PAR", "ECLI:IT:CONT:2022:78SRCPIE-PAR"),
        ("REF", "causa C-123/20", "CELEX:62020CJ0123"),
        ("REF", "sentenza n. 10/2015", ""),
        ("OFF", "G.U. 12 dicembre 2003, n. 288, S.O. n. 4", "it:gu:2003:288"),
    ],
)
def test_keys(label, written, key):
    assert keys(f"«{label}|{written}»", "it") == [key]


@pytest.mark.parametrize(
    ("written", "provisions"),
    [
        ("art. 50, co. 1, lett. b), del TUEL", "art50-com1-letb"),
        ("TUEL, art. 147-bis, terzo comma", "art147bis-com3"),
        ("lettera b) del comma 2 dell'art. 17 del TUEL", "art17-com2-letb"),
        ("art. 2, lett. b-ter), terzo periodo, TUEL", "art2-letbter-periodo3"),
        ("artt. 22, 23 e 26 del TUEL", "art22 art23 art26"),
        ("artt. 51, comma 2, e 54, comma 3, del TUEL", "art51-com2 art54-com3"),
        ("art. 23, commi da 5 a 7, del TUEL", "art23-com5 art23-com6 art23-com7"),
        ("D.Lgs. 267/2000 del Presidente, del 12 febbraio 2008", ""),
    ],
)
def test_provisions(written, provisions):
    (law,) = citations(f"«LAW|{written}»", "it")
    assert (law.key, law.fields.get("provisions", "")) == (TUEL, provisions)


@pytest.mark.parametrize(
    ("written", "fields"),
    [
        (
            "deliberazione di G.C. n° 41 del 9/4/2025",
            {
                "type": "deliberazione",
                "number": "41",
                "date": "2025-04-09",
                "issuer": "Giunta, Comune di Pisa",
                "title": "Deliberazione n. 41 del 09/04/2025, Giunta, Comune di Pisa",
            },
        ),
        ("Determina n. 2012/G/00123", {"number": "2012/G/00123", "year": "2012", "date": ""}),
        ("Determina del Settore 5 n. 19 del 01/09/2023", {"number": "19"}),
        ("Decreto Sindacale n. 8/2025", {"type": "decreto", "issuer": "Sindaco, Comune di Pisa"}),
        ("DGR n. 14/49 del 25/03/2026", {"number": "14/49", "forum": "regionetoscana giunta"}),
        ("circolare n. 36/E del 2016", {"number": "36", "issuer": "Agenzia delle entrate"}),
    ],
)
def test_fields_of_an_act(written, fields):
    (act,) = citations(f"{PISA}Vista la «ACT|{written}»", "it")
    assert stated(act, fields) == fields


@pytest.mark.parametrize(
    ("before", "effect"),
    [
        ("OGGETTO: RETTIFICA DELLA", "corrects"),
        ("1. Di rettificare, per errore materiale, il punto 1 della propria", "corrects"),
        ("di revocare la", "revokes"),
        ("OGGETTO: annullamento in autotutela della", "annuls"),
        ("Vista la determina n. 9 del 1/3/2011 avente ad oggetto: revoca della", ""),
        ("di modificare l'impegno assunto con", ""),
        ("di annullare la gara. Si richiama la", ""),
    ],
)
def test_effect_on_an_act(before, effect):
    (act,) = citations(f"{PISA}{before} «ACT|determina n. 4/2011»", "it")
    assert act.fields.get("effect", "") == effect


@pytest.mark.parametrize(
    ("marked", "key"),
    [
        ("«LAW|L. 241/1990», «LAW|TUEL» e «LAW|art. 7 della citata legge»", "stato:legge:1990;241"),
        ("«LAW|art. 7 L. 241/1990», poi l'«LAW|art. 7, comma 2»", "stato:legge:1990;241"),
        (
            "«LAW|D.Lgs. 50/2016» e il «LAW|codice dei contratti»",
            "stato:decreto.legislativo:2016;50",
        ),
        ("«LAW|leggi n. 604 del 1966» e «LAW|n. 300 del 1970»", "stato:legge:1970;300"),
        (PISA + "«LAW|L.R. 1/2009»", "regione.toscana:legge:2009;1"),
        ("«REF|Cass. n. 1/2018»; «REF|22/04/2021, n. 107»", "CASS:2021:107CIV"),
        ("La «COU|CTR del Lazio», con «REF|sentenza n. 15/2021»", "it:cgt2-lazio:2021:15"),
        ("LA CORTE COSTITUZIONALE\nVista la «REF|sentenza n. 85 del 2017»", "COST:2017:85"),
    ],
)
def test_what_the_context_supplies(marked, key):
    assert keys(marked, "it")[-1].removeprefix("urn:nir:").removeprefix("ECLI:IT:") == key


def test_identity_of_an_act():
    found = identity(DETERMINATION, "it")
    assert (found.court, found.date) == ("Comune di Pisa", "2011-02-12")
    assert found.title == "Acquisto di carta"


def test_identity_and_earlier_stage_of_a_decision():
    found = identity(APPEAL, "it")
    assert found.keys[0] == "ECLI:IT:CASS:2019:7024CIV"
    assert found.earlier == ("it:appello-milano:2017:2990",)


@pytest.mark.parametrize(
    ("citing", "cited", "expected"),
    [
        (PISA + "Vista la «ACT|determina n. 4/2011»", DETERMINATION, True),
        (PISA + "Vista la «ACT|determina R.G. n. 18 del 14.2.2011»", DETERMINATION, True),
        (PISA + "Vista la «ACT|determina n. 4 del 30/06/2011»", DETERMINATION, False),
        (PISA + "Vista la «ACT|determina n. 4/2012»", DETERMINATION, False),
        ("COMUNE DI LUCCA\nVista la «ACT|determina n. 4/2011»", DETERMINATION, False),
        ("Vista la «ACT|determina n. 4/2011»", DETERMINATION, False),
        (PISA + "Vista la «ACT|determina n. 4/2011»", RESOLUTION, False),
        (PISA + "Vista la «ACT|delibera di G.C. n. 4/2011»", RESOLUTION, True),
        (PISA + "Vista la «ACT|delibera di C.C. n. 4/2011»", RESOLUTION, False),
        (PISA + "Vista la «ACT|delibera n. 4/2011»", RESOLUTION + "VISTO DI REGOLARITÀ", False),
        ("«REF|Cass. 7024/19»", APPEAL, True),
        ("«REF|Cass. pen. 7024/19»", APPEAL, False),
        ("«REF|Cons. Stato 7024/19»", APPEAL, False),
        ("«REF|Cass. 7024/19»", "Nota a sentenza\n" + APPEAL, False),
    ],
)
def test_links(citing, cited, expected):
    assert leads_to(citing, cited, "it") is expected


@pytest.mark.parametrize(
    ("marked", "paragraph"),
    [
        ("«REF|causa C-26/13, punto 45»", "45"),
        ("«REF|causa C-26/13», punti 45 e 46", "45"),
        ("«REF|causa C-26/13», EU:C:2014:282, punto 45", "45"),
        ("«REF|Corte EDU, Neri c. Italia, ricorso n. 12345/06», § 45", "45"),
        ("«REF|causa C-26/13». Il punto 45 del bando", None),
        ("«REF|causa C-26/13». Al punto 45 del bando", None),
    ],
)
def test_a_pinpoint_may_follow_the_span(marked, paragraph):
    assert citations(marked, "it")[0].fields.get("paragraph") == paragraph
