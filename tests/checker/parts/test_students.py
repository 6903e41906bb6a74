"""Who the students of a download are, from the names in it."""

import unittest

from frogjump.grade.students import may_be_several
from frogjump.grade.whole_class import describe_roster
from support.downloads import SOLVER, roster

ATTEMPT = "attempt_2026-03-02-08-00-00"

# Each line is one student: the name and the id that the sheet gives, and then the student's files.
LAYOUTS = {
    "Canvas": [
        ("pupila", "71", "pupila_71_801_frog-2.py", "pupila_71_802_rules-1.py"),
        ("pupila", "72", "pupila_LATE_72_803_frog.py", "pupila_late_72_804_frog_test-1.py"),
        ("pupilc", "73", "pupilc_73_link.html", "pupilc_73_text.html"),
    ],
    "Moodle": [
        (". A", "1", ". A_1_assignsubmission_file_/frog.py"),
        ("É", "2", "É_2_assignsubmission_file/a/frog.py", "É_2_assignsubmission_onlinetext/t.html"),
        ("Z", "3", "Z_3_assignsubmission_file_frog.py", "Z_3_assignsubmission_file_5_6_rules.py"),
    ],
    "Blackboard": [
        ("", "a_1", f"Lab_3_a_1_{ATTEMPT}.txt", f"Lab_3_a_1_{ATTEMPT}_frog.py"),
        ("", "b_1", f"Lab_3_b_1_{ATTEMPT}.txt", "Lab_3_b_1_attempt_2026-03-09-08-00-00_frog.py"),
    ],
    "Sakai": [
        ("A, P", "a1", "A, P(a1)/Submission attachment(s)/frog.py", "A, P(a1)/timestamp.txt"),
        ("B, P (Q)", "b_2", "B, P (Q)(b_2)_Submission attachment(s)_f, g(1)_2_3_x.py"),
        ("C, P", "c3", "C, P(c3)_Submission attachment(s)_frog.py", "C, P(c3)_timestamp.txt"),
    ],
    "Brightspace": [
        ("A", "41", "41-9 - A - Mar 2, 2026 900 AM/f.py", "41-9 - A - Mar 3, 2026 900 AM/f.py"),
        ("A", "42", "42-9 - A - Mar 2, 2026 900 AM/f.py"),
    ],
}


def students_in(files, folder_name=""):
    """The name of each student's first entry."""
    return [first.name for first, *_ in roster(files, folder_name).students]


class Layouts(unittest.TestCase):
    def test_each_layout_at_the_top_or_inside_folders(self):
        for layout, students in LAYOUTS.items():
            for top in ("", "lab/", "lab/export/"):
                with self.subTest(layout, top=top):
                    found = roster([top + file for _, _, *files in students for file in files])
                    self.assertEqual(found.layouts, [layout])
                    self.assertCountEqual(
                        [self.described(student, top) for student in found.students],
                        [(name, id, sorted(files)) for name, id, *files in students],
                    )

    def described(self, student, top):
        paths = ["/".join(item.parts) for entry in student for item in entry.items]
        label = student[0].label
        return label.name, label.id, sorted(path.removeprefix(top) for path in paths)

    def test_names_that_only_look_like_a_layout_are_plain(self):
        for files in [
            ["hw_5_2026_a.py", "hw_5_2026_b.py"],  # Canvas's file ids never repeat
            ["hw_5_1_a/frog.py", "hw_5_2_b/frog.py"],  # and it has no folders
            [
                "a_403_1_frog.py",
                "b_403_2_frog.py",
                "c_9_3_frog.py",
            ],  # an id, two names
            ["A, P(2)/frog.py", "B, P(2)/frog.py"],
            ["A, P (late)/frog.py", "B, P(1).py"],
        ]:
            with self.subTest(files):
                self.assertEqual(roster(files).layouts, [])
                self.assertEqual(students_in(files), [file.split("/")[0] for file in files])

    def test_beside_a_layout_what_is_no_work_is_left_out(self):
        own = "Z_3_assignsubmission_file_frog.py"
        found = roster([own, f"._{own}", "__MACOSX/._A", "grades.csv", "index.html", "late.py"])
        self.assertEqual([first.name for first, *_ in found.students], [own, "late.py"])
        self.assertEqual(found.left_out, [f"._{own}", "__MACOSX", "grades.csv", "index.html"])

    def test_a_folder_in_a_layout_is_one_student_even_if_it_is_the_download(self):
        folder = "A_1_assignsubmission_file"
        self.assertEqual(students_in(["a.py", "b.py"], folder), [folder])
        self.assertEqual(students_in([f"{folder}/a.py", f"{folder}/b.py"]), [folder])


class PlainFolders(unittest.TestCase):
    def test_who_the_students_are(self):
        for files, students in [
            (["b.py", "a/frog.py", "c.pdf", ".git/config"], ["a", "b.py", "c.pdf"]),
            (["late.py"], ["late.py"]),
            (["lab/a.py"], ["a.py"]),
            (["lab/a/frog.py"], ["a"]),
            (["lab/export/a/frog.py", "lab/export/b/frog.py", "lab/meta.yml"], ["a", "b"]),
            (["lab/export/a.py", "lab/export/b.py", "lab/meta.yml"], ["a.py", "b.py"]),
            (["lab/export/a.zip", "lab/export/b.zip", "lab/meta.yml"], ["a.zip", "b.zip"]),
            (["a/one.py", "a/two.py", "b.py"], ["a", "b.py"]),
            ({"lab/a/frog.py": SOLVER, "lab/a/rules.py": ""}, ["a"]),
            (["lab/a/frog.py", "lab/a/node_modules/frog/index.js"], ["a"]),
        ]:
            with self.subTest(files):
                self.assertEqual(students_in(files), students)

    def test_what_lies_beside_the_class_is_left_out(self):
        found = roster(["lab/export/a.py", "lab/export/b.py", "lab/meta.yml"])
        self.assertEqual(found.left_out, ["lab/meta.yml"])


class Several(unittest.TestCase):
    def test_only_a_plain_name_or_canvass_may_stand_for_several_students(self):
        for layout, [(_, _, file, *_), *_] in LAYOUTS.items():
            [student] = roster([file]).students
            self.assertEqual(may_be_several(student), layout == "Canvas", layout)
        self.assertTrue(may_be_several(roster(["a.py"]).students[0]))


class Report(unittest.TestCase):
    def test_it_names_the_layout_the_first_students_and_what_is_left_out(self):
        self.assertEqual(
            describe_roster(roster(["A_1_assignsubmission_file/a.py", "x\x1b.csv"])),
            "Found 1 student, in Moodle's layout.\n"
            "  A_1_assignsubmission_file\nLeft out: x\\x1b.csv",
        )
        self.assertEqual(
            describe_roster(roster([f"{name}.py" for name in "abcdefg"])),
            "Found 7 students, in the plain layout, with a folder or a file for each.\n"
            "  a.py\n  b.py\n  c.py\n  d.py\n  e.py\n  and 2 more",
        )
