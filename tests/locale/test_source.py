"""Each sentence in the source is whole, can be found for translation, and has its gaps filled."""

import ast
import re

from support import ROOT

from kcwidget.locale.catalog import GAP

# Which arguments are sentences, and the gap that each function fills by itself.
WORDING = {"say": ([0], set()), "plural": ([0, 1], {"count"}), "about": ([1, 2], {"name"})}


def faults(source):
    for call in ast.walk(ast.parse(source)):
        name = isinstance(call, ast.Call) and getattr(call.func, "id", None)
        if name not in WORDING:
            continue
        places, own = WORDING[name]
        given = own | {keyword.arg for keyword in call.keywords}
        for place in places:
            if fault := fault_in(call.args[place], given, is_found=name != "about"):
                yield f"line {call.lineno} {fault}"


def fault_in(sentence, given, *, is_found):
    match sentence:
        case ast.JoinedStr() | ast.BinOp():
            return "is pieced together"
        case ast.Call(ast.Name("phrase"), [literal, *_]):
            return fault_in(literal, given, is_found=True)
        case ast.IfExp(_, yes, no):
            return fault_in(yes, given, is_found=False) or fault_in(no, given, is_found=False)
        case ast.Constant() if not is_found:
            return "is hidden from translators"
        case ast.Constant(text) if None not in given and set(GAP.findall(text)) - given:
            return "leaves a gap"
    return None


def hidden_in_script(source):
    """A template string or a choice between bare strings, where a literal is due."""
    return re.findall(r"""\b(?:say|plural|phrase)\(\s*(?:`|[^"'(),]*\?\??\s*"\w).*""", source)


def test_every_sentence_in_python():
    paths = (ROOT / "kcwidget").rglob("*.py")
    assert [(path, fault) for path in paths for fault in faults(path.read_text("utf-8"))] == []


def test_every_sentence_in_typescript():
    paths = (ROOT / "js" / "src").rglob("*.ts*")
    assert [call for path in paths for call in hidden_in_script(path.read_text("utf-8"))] == []


def test_a_broken_sentence_is_noticed():
    source = """say(f"{a}.")
plural("{a}", "{count} {b}", 2, a=1)
say("Yes" if a else phrase("No"))
about(name, phrase("You have {card}."), phrase("{name} has."))"""
    assert list(faults(source)) == [
        "line 1 is pieced together",
        "line 2 leaves a gap",
        "line 3 is hidden from translators",
        "line 4 leaves a gap",
    ]
    script = 'say(`${a}.`)\nsay(a ? "Yes" : "No")\nsay("Why?")\nsay(a ? phrase("Yes") : B)'
    assert hidden_in_script(script) == ["say(`${a}.`)", 'say(a ? "Yes" : "No")']
