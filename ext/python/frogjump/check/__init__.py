"""The solution checker behind `frogjump check`. It is a command, and no interface for programs.

trial     runs one file on the suite, and decides its verdict
languages builds a file, and gives the command that starts its driver from ../drivers
driver    talks to that driver
processes starts, measures and ends what a file runs
shrink    makes a failing river smaller
puzzle    asks the extension for rivers, answers and pictures
report    prints the results
"""
