"""The task for Inspect, against a stand-in for a provider's server on loopback."""

import json
import re
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from ravenspec import RavenspecError, check, score

MODEL = "openai-api/local/stand-in"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        content = json.loads(body)["messages"][-1]["content"]
        prompt = content if isinstance(content, str) else content[-1]["text"]
        self.server.requests.append(body)
        self.server.asked[prompt] += 1
        reply = self.server.answer(prompt)
        status, document = reply, {"error": {"message": "refused"}}
        if not isinstance(reply, int):
            text, reason = (reply, "stop") if isinstance(reply, str) else reply
            message = {"role": "assistant", "content": text}
            choices = [{"index": 0, "message": message, "finish_reason": reason}]
            status, document = 200, {"id": "1", "created": 0, "model": "m", "choices": choices}
        data = json.dumps(document).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def listening():
    """One for all the tests, since Inspect keeps a model's address."""
    pytest.importorskip("inspect_ai", reason="the extra `inspect` is not installed")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def server(listening, monkeypatch, tmp_path):
    listening.requests, listening.asked = [], Counter()
    monkeypatch.setenv("LOCAL_BASE_URL", f"http://127.0.0.1:{listening.server_port}/v1")
    monkeypatch.setenv("LOCAL_API_KEY", "none")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    for name in ("XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    return listening


def run(options=(), **settings):
    import inspect_ai

    arguments = {"model": MODEL, "log_dir": "logs", "display": "none", "max_retries": 2}
    arguments.update(options)
    (log,) = inspect_ai.eval(
        "ravenspec/items", task_args={"beside": "none"} | settings, **arguments
    )
    return log


def metrics(log):
    return {name: each.value for name, each in log.results.scores[0].metrics.items()}


def label_of(text, prompt):
    found = re.search(rf"Option (\w): \[{text}\]", prompt)
    return found and found[1]


def test_a_run_and_score_agree_through_errors_limits_and_cut_off_replies(server, write_items):
    write_items()

    def answer(prompt):
        if "[a b c]" in prompt:
            return 429 if server.asked[prompt] == 1 else "<think>[i j d]</think>It is [i j l]."
        if "[x]" in prompt:
            return 400
        if label := label_of("6 5", prompt):
            return f"Rows add up. So the answer is {label}. Let me check the", "length"
        if label := label_of("5 0", prompt):
            return f"({label})\n\nIt is not E."
        return "[{shape: star, colour: red, number: 4}]" if "figures" in prompt else "I cannot say."

    server.answer = answer
    log = run({"fail_on_error": False}, path="items")
    scores = score("items", log.location)
    assert metrics(log)["accuracy"] == pytest.approx(3 / 7) == scores.accuracy[MODEL]
    reasons = {each.item: each.unreadable for each in scores.replies}
    assert (reasons["gap"], reasons["sets"], reasons["letters"]) == ("blank", "cut off", None)
    assert metrics(log)["people (norms)"] == pytest.approx(0.7)
    sent = re.sub(r"base64,[^\"]*", "", "".join(server.requests))
    assert not re.search(r"tagged|digits|stars|\.json|item-|i j l|number: 4", sent)
    assert sum("data:image/png" in each for each in server.requests) == 3

    spec = {"format": "experiment/1", "task": "matrices"}
    Path("run.eval").write_bytes(Path(log.location).read_bytes())
    spec["settings"] = {"items": "items", "models": "run.eval"}
    Path("study.spec.yaml").write_text(json.dumps(spec))
    (checked,) = check(["study.spec.yaml"], update=True)
    assert checked.result.table("summary").rows[0]["top_choice_accuracy"] == pytest.approx(3 / 7)
    Path("items/digits.json").write_text(Path("items/digits.json").read_text().replace("1 5", "9"))
    with pytest.raises(RavenspecError, match="other cells"):
        score("items", "logs")


def test_an_interrupted_run_resumes_without_asking_twice(server, write_items):
    import inspect_ai

    server.answer = lambda _: 400 if len(server.requests) == 4 else "A"
    settings = {"family": "sandia", "count": 3, "seed": 5, "medium": "text", "repeats": 2}
    stopped = run({"max_samples": 1, "score_on_error": False}, **settings)
    with pytest.raises(RavenspecError, match="run-unfinished"):
        score((), "logs")
    answered = list(server.asked)[:3]
    (log,) = inspect_ai.eval_retry(stopped.location, log_dir="logs", display="none")
    assert [server.asked[prompt] for prompt in answered] == [1, 1, 1]
    scores = score((), "logs")
    assert (len(server.asked), len(scores.replies), scores.warnings) == (6, 6, ())
    right = [sample.target == "A" for sample in log.samples]
    assert scores.accuracy[MODEL] == pytest.approx(sum(right) / 6) == metrics(log)["accuracy"]


def test_variants_show_up_a_model_that_has_learnt_the_answers_by_heart(server, write_items):
    write_items("digits", "sets")
    Path("items").rename("asked")
    write_items("letters")
    Path("template.txt").write_text("Solve it.\n{item}\n{question}")
    server.answer = lambda prompt: "Answer: [5 0]" if "[1 5]" in prompt else "Answer: [5 6]"
    settings = {"examples": "items", "template": "template.txt", "reasoning": True, "free": True}
    log = run(path="asked", variants=["symbols", "blank"], **settings)
    rows = score("asked", "logs").tables["variants"].rows
    figures = {row["variant"]: (row["accuracy"], row["change"]) for row in rows}
    assert figures == {"original": (1, None), "symbols": (0, -1), "blank": (1, 0)}
    assert (metrics(log)["accuracy"], metrics(log)["symbols: change"]) == (1, -1)
    first, worked, asked = json.loads(server.requests[0])["messages"]
    assert first["content"].startswith("Solve it.\n")
    assert worked == {"role": "assistant", "content": "Answer: [i j l]"}
    assert "step by step" in asked["content"]
    assert "Option" not in asked["content"]


def test_a_worked_example_is_not_asked_and_our_model_stands_beside(server, write_items):
    server.answer = lambda _: "B"
    log = run(family="sandia", count=2, examples=1, medium="text", beside="labels")
    rows = score((), "logs").tables["variants"].rows
    assert [(row["model"], row["items"]) for row in rows] == [(MODEL, 2), ("labels", 2)]
    assert rows[1]["accuracy"] == metrics(log)["labels"]
    shown = {json.loads(each)["messages"][0]["content"] for each in server.requests}
    assert len(shown) == 1
    assert shown.isdisjoint(server.asked)


def test_a_worked_example_is_not_asked_with_other_options(server, write_items):
    from ravenspec.inspect_task import items

    write_items("digits")
    Path("items").rename("worked")
    write_items("digits", "sets")
    twin = Path("items/digits.json")
    twin.write_text(twin.read_text().replace("5 7", "5 8"))
    task = items(path="items", examples="worked", beside="none")
    assert [sample.metadata["name"] for sample in task.dataset] == ["sets"]


def test_a_table_adds_to_the_log_of_the_same_model(server, write_items):
    write_items("letters", "digits")
    server.answer = lambda _: "[i j l]"
    run(path="items/letters.json")
    Path("more.csv").write_text(f"name,model,response\ndigits,{MODEL},B\n")
    assert score("items", ["logs", "more.csv"]).accuracy == {MODEL: 1}


def test_a_slip_in_a_setting_is_named_before_anything_is_asked(server, write_items):
    with pytest.raises(Exception, match="did you mean `transpose`"):
        run(family="sandia", variants="transposed")
    assert server.requests == []
