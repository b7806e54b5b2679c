import pickle
import re

import gymnasium
import numpy as np
import pytest

from tests.support.shops import RULE
from trafficenvs import InputError, evaluate
from trafficenvs.cli import main
from trafficenvs.jobshop import Instance, read_instance
from trafficenvs.jobshop.readers import as_instance

TAILLARD = (
    "Nb of jobs, Nb of Machines, Time seed\n 2 3 81 39 12 10\nTimes\n3 2 2\n2 1 4\nMachines\n1 2 3\n1 3 2\n"
)
TOY = [0, 3, 6], [0, 1, 2, 0, 2, 1], [3, 2, 2, 2, 1, 4]
HEADER = "job,machine,duration\n"


@pytest.fixture
def read(tmp_path):
    def from_text(text, name="shop.csv", encoding="utf-8", **arguments):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_instance(tmp_path / name, **arguments)

    return from_text


def operations(instance):
    return instance.starts.tolist(), instance.machines.tolist(), instance.durations.tolist()


@pytest.mark.parametrize(
    "text",
    [
        "# toy\n2 3\n0 3 1 2 2 2\n0 2 2 1 1 4\n",
        " +++++\n instance toy\n +++++\n 2x3 (Table 3)\r\n2\t3\r\n\r\n0 3 1 2 2 2\r\n0 2 2 1 1 4",
        "2 3\n1 3 2 2 3 2 -1 -1\n1 2 3 1 2 4 -1 -1\n",
        "2 3\n3 2 2\n2 1 4\n1 2 3\n1 3 2\n",
        TAILLARD,
        HEADER + "a,0,3\nb,0,2\na,1,2\nb,2,1\na,2,2\nb,1,4\n",
        "Job,Step,Machine,Duration\n10,30,1,4\n9,2,1,2\n10,20,2,1\n9,1,0,3\n9,10,2,2\n10,5,0,2\n",
    ],
)
def test_every_layout_gives_the_same_shop(read, text):
    assert operations(read(text, "shop.txt")) == TOY


def test_arrays_give_it_too():
    machines, durations = np.reshape(TOY[1:], (2, 2, 3))
    pairs = np.stack([machines, durations], axis=-1)
    for source in (
        (machines, durations),
        {"machines": machines, "durations": durations},
        pairs,
        pairs.tolist(),
    ):
        assert operations(as_instance(source)) == TOY


def test_an_instance_edited_out_of_range_never_reaches_a_kernel():
    instance = Instance.from_arrays([[0]], [[1]])
    instance.machines[0] = 5
    with pytest.raises(InputError, match="indices"):
        gymnasium.make(RULE, instance=instance)


def test_one_instance_of_several_is_picked_by_index(read):
    text = TAILLARD.replace("3 2 2", "9 9 9") + TAILLARD
    assert operations(read(text, "many.txt", index=1)) == TOY
    with pytest.raises(InputError, match="holds 2 instances"):
        read(text, "many.txt")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        'job,machine,duration,release,due\nGear,Fräse,"1,250.5",2,30\nGear,Lathe,2,2,30\nPin,Fräse,1,,\n',
        "sep=;\r\nWeek 12;;;\r\n;;;\r\nDue date (h);Job ID;Work centre;Processing time (h);Release;Note\r\n"
        "30;Gear;Fräse;1.250,5;2;rush\r\n;gear ;Lathe;2,0\r\n;;;\r\nn/a;Pin;FRÄSE;1;0\r\n;Total;;1.253,5\r\n",
        "\tJob\tOperation\tMachine\tTime\tArrival\tDeadline\n\tGear\tmill\tFräse\t1250.5\t2\t30\n"
        "\tGear\tturn\tLathe\t2\n\tPin\tmill\tFräse\t1e0\n",
    ],
)
def test_spreadsheets_as_they_are_saved(read, text, encoding):
    instance = read(text, encoding=encoding)
    assert operations(instance) == ([0, 2, 3], [0, 1, 0], [1250.5, 2, 1])
    assert [*instance.job_names, *instance.machine_names] == ["Gear", "Pin", "Fräse", "Lathe"]
    np.testing.assert_array_equal([instance.releases, instance.dues], [[2, 0], [30, np.nan]])


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", "", "Found neither"),
        ("a.txt", "3 2\n0 1 1 1\n1 1 0 1\n", "Line 1 announces 3 jobs"),
        ("a.txt", "1 2\n0 1 1 1\n1 1 0 1\n", "Line 3: expected the file to end"),
        ("a.txt", "2 2\n0 1 1 1\n1 1 0\n", "Line 3: expected pairs"),
        ("a.txt", "2 2\n0 1 1 1\n2 1 0 1\n", "Line 3: machine 2 is not one of 0 to 1"),
        ("a.txt", "2 2\n0 1 1 1O\n1 1 0 1\n", "Line 2: '1O' is not a number"),
        ("a.txt", "2 2\n0 1 1 -4\n1 1 0 1\n", "Line 2: the duration -4"),
        ("a.txt", "2 3\n0 3 1 2 2 2\n0 2 2 1", "Line 3: .* cut short"),
        ("a.txt", TAILLARD.replace("2 1 4", "2 1"), "Line 5: expected 3 numbers"),
        ("a.csv", "", "empty"),
        ("a.csv", "job,machine,length\n1,1,1\n", "Line 1: the header has no duration"),
        ("a.csv", HEADER, "No operations"),
        ("a.csv", HEADER + "1,1,2\n1,,2\n", "Line 3: the machine is empty"),
        ("a.csv", HEADER + "#REF!,1,2\n", "Line 2: the job is #REF!"),
        ("a.csv", HEADER + "1,1,1:30\n", "Line 2: the duration '1:30' is not a number"),
        ("a.csv", HEADER + "1,1,-2\n", "Line 2: the duration -2"),
        ("a.csv", HEADER + "1,1,2,5\n", "Line 2 has 4 cells"),
        ("a.csv", HEADER + '1,1,"1,250"\n', "could be 1250 or 1.25"),
        ("a.csv", "job;machine;duration\n1;1;1.250\n", "could be 1.25 or 1250"),
        ("a.csv", "job;machine;duration\n1;1;1.5\n1;2;2,5\n", "Line 3: .* another decimal mark"),
        ("a.csv", "job,machine,duration,due\n1,1,1,2031-03-04\n", "Line 2: the due .* dates"),
        ("a.csv", "job,machine,duration,due\n1,1,1,5\n1,2,1,6\n", "Line 3: job 1 has the due 6, but 5"),
        ("a.csv", "job,machine,duration (min),due (days)\n1,1,1,5\n", "differ in unit"),
        ("a.csv", "job,step,machine,duration\n1,1,1,5\n1,1,1,4\n", "Line 3: job 1 already has step 1"),
        ("a.csv", "job,machine,duration,Duration\n1,1,1,5\n", "could both be the duration"),
        ("a.csv", 'job,machine,duration,note\n1,1,1,"rush\n2,1,1,\n', "Line 2: .*quotation mark"),
        ("a.xlsx", "PK\x03\x04", "save the sheet as CSV"),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_cause(read, name, text, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        read(text, name)


STEPPED = "A,{1},Drill,1\nB,{0},Drill,5\nA,{0},Lathe,5\nB,{1},Lathe,1\n"
IN_STEP_ORDER = [0, 2, 4], [1, 0, 0, 1], [5, 1, 5, 1]


@pytest.mark.parametrize(
    "steps",
    [
        ("OP10", "OP20"),
        ("op 9", "OP-10"),
        ("0010", "20.0"),
        ("1.10", "1.20"),
        ("1", "1.5"),
        ("1.9.2", "2.1.1"),
        ("10 turn", "20 drill"),
        ("1st", "2nd"),
        ("5.0E+00", "2.0E+01"),
    ],
)
def test_steps_are_ordered_by_their_numbers(read, steps):
    assert operations(read("Job,Step,Machine,Duration\n" + STEPPED.format(*steps))) == IN_STEP_ORDER


@pytest.mark.parametrize(
    "steps",
    [
        ("A", "B"),
        ("I", "II"),
        ("first", "second"),
        ("1.9", "1.10"),
        ("Turn 2", "Drill 1"),
        ("10", ""),
        ("900", "1 000"),
    ],
)
def test_steps_in_doubt_are_refused_until_skipped(read, steps):
    text = "Job,Step,Machine,Duration\n" + STEPPED.format(*steps)
    with pytest.raises(InputError, match=r"Line \d.*Step=skip"):
        read(text)
    assert read(text, columns={"Step": "skip"}).durations.tolist() == [1, 5, 5, 1]


@pytest.mark.parametrize(
    ("title", "cell"),
    [
        ("Op Seq", "10"),
        ("Due by", "2"),
        ("Liefertermin", "1.3.2031"),
        ("Ship", "Friday"),
        ("Setup colour", "red"),
        ("Weight (kg)", "3"),
        ("Qty", "1"),
        ("Time", "4"),
        ("Or on", "drill"),
        ("", "x7"),
    ],
)
def test_a_column_that_could_matter_is_named_until_skipped(read, title, cell):
    text, name = f"Job,Machine,Duration,{title}\nA,Drill,4,\nB,Saw,3,{cell}\n", title or "column 4"
    with pytest.raises(InputError, match=f"'{re.escape(name)}' .as in '{cell}'"):
        read(text)
    assert read(text, columns={name: "skip"}).durations.tolist() == [4, 3]


def test_remarks_words_and_row_numbers_need_no_skipping(read):
    text = ",Job,Machine,Duration,Notes,Material,Spare\n0,A,Drill,4,call at 5,steel,\n1,B,Saw,3,,oak,-\n"
    assert read(text).durations.tolist() == [4, 3]


def test_columns_are_named_in_python_and_on_the_command_line(tmp_path, capsys):
    path = tmp_path / "orders.csv"
    path.write_text("Teil,Op Seq,Platz,Dauer,Due by\n" + STEPPED.format(10, 20).replace("\n", ",2\n"))
    columns = {"teil": "job", "Op Seq": "step", "Platz": "machine", "Dauer": "duration", "Due by": "due"}
    env = gymnasium.make(RULE, instance=path, columns=columns)
    for copy in (env, pickle.loads(pickle.dumps(env))):
        (episode,) = evaluate(copy, "edd")
        assert (episode["makespan"], episode["tardiness"]) == (6, 4)
    words = [f"{title}={role}" for title, role in columns.items()]
    main(
        ["evaluate", "JobShop-v0", "--instance", str(path), "--policy", "edd", "--json", "--columns", *words]
    )
    assert '"tardiness": 4.0' in capsys.readouterr().out
    for wrong, cause in [({"Op Sec": "step"}, "Did you mean 'Op Seq'"), ({"Due by": "date"}, "role")]:
        with pytest.raises(InputError, match=cause):
            read_instance(path, columns=columns | wrong)
    with pytest.raises(InputError, match="needs its path"):
        gymnasium.make(RULE, instance=[[(0, 1)]], columns=columns)


@pytest.mark.parametrize(
    "date", ["20310304", "310304", "4032031", "12312031", "47911", "47911.5", "203103041200", "1930000000"]
)
@pytest.mark.parametrize("title", ["Due", "Release"])
def test_a_date_that_passes_for_a_number_is_refused(read, title, date):
    text = f"Job,Machine,Duration,{title}\nA,Drill,4,9\nB,Drill,4,{date}\n"
    with pytest.raises(InputError, match=f"Line 3: .* {date} looks like a calendar date"):
        read(text)
    instance = read(text.replace(title, f"{title} (s)"))
    assert float(date) in (instance.dues[1], instance.releases[1])


@pytest.mark.parametrize(("duration", "due"), [(4, 99999), (4, 1000000), (600, 172800), (50000, 47911)])
def test_other_large_times_are_times(read, duration, due):
    assert read(f"Job,Machine,Duration,Due\nA,Drill,{duration},{due}\n").dues.tolist() == [due]


@pytest.mark.parametrize(
    "rows",
    [
        "A,Drill,4\nB,Drill,2\nTotal,All,6\n",
        "Grand total,-,6\nA,Drill,4\nB,Drill,2\n",
        "A,Drill,4\nA,Subtotal,4\nB,Drill,2\nB Total,,2\n,Sum,6\n",
        "A,Drill,4\nB,Drill,2\nTotal hours,1 machine,6\n",
        "A,Drill,4\nTotal Energies,Drill,2\n",
    ],
)
def test_totals_are_no_jobs(read, rows):
    assert operations(read(HEADER + rows)) == ([0, 1, 2], [0, 0], [4, 2])


@pytest.mark.parametrize("row", ["Total,All,7", "Total,Drill,6", "Average,All,3", "Gesamt,alle,6"])
def test_a_row_that_may_be_a_total_is_refused(read, row):
    with pytest.raises(InputError, match=r"Line 4: .* total"):
        read(f"{HEADER}A,Drill,4\nB,Drill,2\n{row}\n")


@pytest.mark.parametrize("row", ["C,Saw,6", "Shaft,Drill,6"])
def test_a_job_may_last_as_long_as_the_others(read, row):
    assert read(f"{HEADER}A,Drill,4\nB,Drill,2\n{row}\n").durations.tolist() == [4, 2, 6]


def test_a_wrong_path_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.txt: No such file"):
        read_instance(tmp_path / "absent.txt")


def test_an_exported_schedule_keeps_names_as_text_and_reads_back(read, tmp_path):
    instance = read(HEADER + "=SUM(A1),Saw,3\nPin,Saw,1\nPin,Drill,2\n")
    env = gymnasium.make(RULE, instance=instance)
    evaluate(env, "spt")
    env.unwrapped.schedule().to_csv(tmp_path / "schedule.csv")
    assert "'=SUM(A1),0,Saw,1.0,4.0" in (tmp_path / "schedule.csv").read_text()
    assert operations(read_instance(tmp_path / "schedule.csv")) == ([0, 2, 3], [1, 0, 1], [1, 2, 3])
