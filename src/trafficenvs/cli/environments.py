"""An environment, its arguments and its policies, from the command line."""

import argparse
import ast
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from trafficenvs import incidents
from trafficenvs.agents.policies import POLICIES, Policy
from trafficenvs.errors import InputError, choose, unknown_name
from trafficenvs.loading import load
from trafficenvs.registry import ENVIRONMENTS, NAMESPACE

_COMMON = ("scenario", "engine", "duration", "instance")
_LISTS_OF_NAMES = ("signals", "instances")  # never numbers, however they look


def add_environment_arguments(parser: argparse.ArgumentParser) -> None:
    """Take an id, and any argument of that environment as `--its-name VALUE`."""
    parser.add_argument("env", metavar="ID", help="an environment, such as Signal-v0")
    add_arguments_of(parser)


def add_arguments_of(parser: argparse.ArgumentParser, env: str | None = None) -> None:
    """The same without the id, for a command that has one `env`."""
    group = parser.add_argument_group(
        "environment arguments",
        "Any other argument of the environment works too, as in --min-green 10 or --resample. "
        "Values are read as JSON where they can be. `trafficenvs list ID` shows them all.",
    )
    group.add_argument("--scenario", nargs="+", help="a name or a .sumocfg file, or several")
    group.add_argument("--engine", help="sumo (the default) or native")
    group.add_argument("--duration", type=float, help="simulated seconds an episode")
    group.add_argument("--instance", help="the file of a static job shop, or a name such as ta01")
    parser.set_defaults(env_words=[], env=env)


def environment_name(text: str) -> str:
    """The id without its namespace."""
    name = text.removeprefix(f"{NAMESPACE}/")
    choose("environment", name, ENVIRONMENTS)
    return name


def environment_from(arguments: argparse.Namespace) -> tuple[str, dict[str, Any]]:
    """The id without its namespace, and the arguments for it."""
    name = environment_name(arguments.env)
    flags = {"--" + key.replace("_", "-"): key for key in ENVIRONMENTS[name].argument_defaults()}
    given: dict[str, list[str]] = {}
    values = None
    for word in arguments.env_words:
        if word.startswith("--"):
            flag, equals, value = word.partition("=")
            if (flag := flag.replace("_", "-")) not in flags:
                raise unknown_name("option", flag, [*flags, *arguments.own_flags])
            values = given[flags[flag]] = [value] if equals else []
        elif values is None:
            raise InputError(f"Unexpected {word!r}: an argument of the environment is written --name VALUE.")
        else:
            values.append(word)
    common = {key: value for key in _COMMON if (value := getattr(arguments, key)) is not None}
    if len(common.get("scenario", ())) == 1:
        common["scenario"] = common["scenario"][0]
    return name, common | {key: _value(key, words) for key, words in given.items()}


def policy_from(text: str) -> Policy | str:
    """A built-in policy's name as it is, or the user's callable for "module:name"."""
    if text.startswith("pretrained="):
        return text
    if ":" not in text:
        for name in text.split("+"):  # SignalRouting-v0 takes one for each side
            choose("policy", "cp-sat" if name.startswith("cp-sat=") else name, POLICIES)
        return text
    return users_callable(text)


def users_object(text: str) -> Any:
    """What "module:name" names. The module may be in the current folder."""
    sys.path.append(str(Path.cwd()))
    try:
        return load(text)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"Cannot load {text!r} (write it as module:function): {error}") from error


def users_callable(text: str) -> Callable[..., Any]:
    """The same, if it can be called."""
    found: Callable[..., Any] = users_object(text)
    if not callable(found):
        raise InputError(f"{text!r} is a {type(found).__name__}, not a function.")
    return found


def _value(key: str, words: list[str]) -> Any:
    if not words:
        return True
    if key == "incidents":
        return list(map(_incident, words))
    if key == "rules" and not words[0].startswith("["):
        return [users_callable(word) if ":" in word else word for word in words]
    if key in _LISTS_OF_NAMES and not words[0].startswith("["):
        return words
    values = [_json_or_text(word) for word in words]
    return values if len(values) > 1 else values[0]


def _incident(word: str) -> object:
    """Only a class of `trafficenvs.incidents` is called, and only with literal values."""
    try:
        call = ast.parse(word.strip(), mode="eval").body
        if isinstance(call, ast.Call) and (name := ast.unparse(call.func)) in incidents.__all__:
            named = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in call.keywords}
            return getattr(incidents, name)(*map(ast.literal_eval, call.args), **named)
    except InputError:
        raise
    except (SyntaxError, TypeError, ValueError):
        pass
    raise InputError(
        f'Write an incident as "Closure(\'edge\', 60, 240)" or "RandomIncidents(4)", not {word!r}.'
    )


def _json_or_text(word: str) -> Any:
    try:
        return json.loads({"True": "true", "False": "false", "None": "null"}.get(word, word))
    except ValueError:
        return word
