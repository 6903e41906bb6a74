// Runs a Go function on river after river. ../../function.py has the protocol.
package main

// Under names that the solution will not have taken.
import (
	frogjumpBufio "bufio"
	frogjumpFmt "fmt"
	frogjumpOs "os"
	frogjumpDebug "runtime/debug"
	frogjumpStrconv "strconv"
)

// So that endless recursion is a crash, and not a want of memory.
var _ = frogjumpDebug.SetMaxStack(frogjumpStackBytes())

func frogjumpStackBytes() int {
	if small, err := frogjumpStrconv.Atoi(frogjumpOs.Getenv("FROGJUMP_SMALL_STACK")); err == nil {
		return small
	}
	return 128 << 20
}

// It is called before the solution's main, and returns only if that is to run instead.
func frogjumpServe[Number int | int32 | int64](solve func([]Number) bool) {
	file, err := frogjumpOs.Open(frogjumpOs.Getenv("FROGJUMP_RIVERS"))
	if err != nil {
		return
	}
	rivers := frogjumpBufio.NewReader(file)
	replies, _ := frogjumpOs.OpenFile(frogjumpOs.Getenv("FROGJUMP_REPLIES"), frogjumpOs.O_APPEND|frogjumpOs.O_WRONLY, 0)
	frogjumpFmt.Fprintln(replies, "ready")
	for count := 0; ; {
		if _, err := frogjumpFmt.Fscan(rivers, &count); err != nil {
			frogjumpOs.Exit(0)
		}
		stones := make([]Number, count)
		for index := range stones {
			frogjumpFmt.Fscan(rivers, &stones[index])
		}
		frogjumpFmt.Fprintln(replies, solve(stones))
	}
}
