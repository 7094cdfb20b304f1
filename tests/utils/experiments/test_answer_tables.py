from utils.experiments import answer_tables


def test_the_answer_tables(head, folders, capsys):
    answer_tables.main(["--data", str(folders), "--left-out", "1", "--seeds", "0", *map(str, head())])
    assert "| added from 5 | 1.000 |" in capsys.readouterr().out
