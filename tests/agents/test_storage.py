import numpy as np
import pytest

from trafficenvs import InputError
from trafficenvs.agents import storage
from trafficenvs.agents.storage import load_learner, save_learner


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "agent"
    save_learner(path, "toy", {"rate": np.float32(0.5), "names": ["a"]}, {"values": np.eye(2)})
    return path


def test_a_learner_comes_back_from_the_very_path_given(saved):
    settings, arrays = load_learner(saved, "toy", ["values"])
    assert settings == {"rate": 0.5, "names": ["a"]}
    assert {name: array.tolist() for name, array in arrays.items()} == {"values": [[1, 0], [0, 1]]}
    assert list(saved.parent.iterdir()) == [saved]


def test_a_file_is_replaced_only_on_request_and_never_by_a_failed_save(saved):
    before = saved.read_bytes()
    with pytest.raises(InputError, match="overwrite=True"):
        save_learner(saved, "toy", {}, {})
    with pytest.raises(ValueError, match="pickle"):
        save_learner(saved, "toy", {}, {"values": np.array([object()])}, overwrite=True)
    assert [path.read_bytes() for path in saved.parent.iterdir()] == [before]
    save_learner(saved, "toy", {"rate": 1}, {}, overwrite=True)
    assert load_learner(saved, "toy") == ({"rate": 1}, {})


def test_the_wrong_kind_contents_or_version_is_named(saved, monkeypatch):
    with pytest.raises(InputError, match="holds a 'toy' learner"):
        load_learner(saved, "other")
    with pytest.raises(InputError, match="lacks visits"):
        load_learner(saved, "toy", ["visits"])
    monkeypatch.setattr(storage, "FORMAT_VERSION", 2)
    with pytest.raises(InputError, match="has format 1"):
        load_learner(saved, "toy")


def test_missing_truncated_and_pickled_files_are_refused(saved):
    with pytest.raises(InputError, match="No such file"):
        load_learner(saved.with_name("absent"), "toy")
    saved.write_bytes(saved.read_bytes()[:100])
    with pytest.raises(InputError, match="damaged"):
        load_learner(saved, "toy")
    np.savez(saved, values=np.array([object()]))
    with pytest.raises(InputError, match="allow_pickle"):
        load_learner(saved.with_suffix(".npz"), "toy")
