//go:build e2e

package e2e

import (
	"encoding/base64"
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

// swapReplay has the worker analyse another replay than the page's own, and times that from the request to the answer.
const swapReplay = `
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (task) {
	if (task.job !== "analysis") return post.call(this, task);
	const request = new TextEncoder().encode(JSON.stringify({...JSON.parse(new TextDecoder().decode(task.request)), Replay: %q}));
	const asked = performance.now();
	this.addEventListener("message", ({data: [number, answer]}) => {
		if (number !== task.number) return;
		const took = Math.round(performance.now() - asked), seconds = JSON.parse(new TextDecoder().decode(answer)).Chances.length - 1;
		console.log("analysed " + seconds + " s of a match in " + took + " ms");
	});
	post.call(this, {...task, request});
};`

// TestAnalysisCost is a benchmark, as TestFrameCost is. Run it with `make bench-analysis`.
// Each round has a new browser, whose worker has analysed nothing yet.
func TestAnalysisCost(t *testing.T) {
	const rounds = 3
	path := os.Getenv("WILCO_REPLAY")
	if path == "" {
		t.Skip("a benchmark; run `make bench-analysis REPLAY=FILE`")
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for round := range rounds {
		t.Run(fmt.Sprint(round+1), func(t *testing.T) {
			b := newPhone(t, 844, 390)
			b.inject(fmt.Sprintf(swapReplay, base64.StdEncoding.EncodeToString(file)))
			b.do(chromedp.Navigate(staticPage))
			b.surrenderDuel()
			t.Log(b.logged("analysed "))
		})
	}
}
