import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, islice

import pytest
import rulechunk
from rulechunk import parallel, parts


@pytest.fixture(autouse=True)
def small_jobs(monkeypatch):
    monkeypatch.setattr(parallel, "JOB_CHARACTERS", 2000)
    monkeypatch.setattr(parts, "PART_CHARACTERS", 1000)


@pytest.fixture(scope="module")
def texts(sample):
    """Documents, one that is shared out by sentences, raw text, tokens and blanks."""
    long = "\n\n".join(document.text for document in sample[1])
    assert len(long) > 4000
    return [*sample[1], long, "", " " * 3000, "Añejo 🕐 on 3 May.", ["next", "Friday"]]


def assert_same(model, texts, executor):
    expected = list(model.pipe(texts, min_confidence=0.6))
    assert any(document.spans for document in expected)
    assert list(model.pipe(texts, min_confidence=0.6, executor=executor)) == expected


def models_open():
    return parallel._opened.cache_info().misses


@pytest.mark.parametrize("name", ["timex", "np"])
def test_threads_give_the_same_documents(name, texts):
    with ThreadPoolExecutor(3) as threads:
        assert_same(rulechunk.load(name), texts, threads)
    assert models_open() == 0


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_process_gives_the_same_documents_and_opens_a_model_once(method, texts):
    model = rulechunk.load("timex")
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as process:
        assert_same(model, texts, process)
        opened = "__import__('rulechunk.parallel').parallel._opened.cache_info().misses"
        assert process.submit(eval, opened).result() == 1


def test_a_dask_cluster_gives_the_same_documents(texts):
    distributed = pytest.importorskip("distributed")
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    with cluster, distributed.Client(cluster) as client:
        repeated = texts + ["It rained on Monday. " * 95] * 6
        assert_same(rulechunk.load("timex"), repeated, client.get_executor())


def test_an_endless_input_is_read_only_a_little_ahead():
    numbers = count()
    endless = (f"Text {number} is due on Friday. " + "x " * 1000 for number in numbers)
    with ThreadPoolExecutor(2) as threads:
        tagged = rulechunk.load("timex").pipe(endless, executor=threads, look_ahead=3)
        assert [document.id for document in islice(tagged, 2)] == ["0", "1"]
    assert next(numbers) <= 6


def test_a_workers_error_reaches_the_caller():
    rows = [[("go", "x", "O"), ("home", "y", "B-A")], [("go", "y", "B-A"), ("home", "x", "O")]]
    model = rulechunk.learn(rows * 5)
    with ProcessPoolExecutor(1) as process, pytest.raises(rulechunk.InputError, match="no pos"):
        list(model.pipe(["go home"], executor=process))
