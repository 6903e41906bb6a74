// Runs a Go function on river after river. ../../runners.py has the protocol.
package main

import (
	"bufio"
	"fmt"
	"os"
	"runtime/debug"
)

// So that endless recursion is a crash, and not a want of memory.
var _ = debug.SetMaxStack(128 << 20)

// It is called before the solution's main, and returns only if that is to run instead.
func frogjumpServe[Number int | int32 | int64](solve func([]Number) bool) {
	file, err := os.Open(os.Getenv("FROGJUMP_RIVERS"))
	if err != nil {
		return
	}
	rivers := bufio.NewReader(file)
	replies, _ := os.OpenFile(os.Getenv("FROGJUMP_REPLIES"), os.O_APPEND|os.O_WRONLY, 0)
	fmt.Fprintln(replies, "ready")
	for count := 0; ; {
		if _, err := fmt.Fscan(rivers, &count); err != nil {
			os.Exit(0)
		}
		stones := make([]Number, count)
		for index := range stones {
			fmt.Fscan(rivers, &stones[index])
		}
		fmt.Fprintln(replies, solve(stones))
	}
}
