package picture_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/puzzled/puzzled/internal/message"
	"github.com/puzzled/puzzled/internal/picture"
	"github.com/puzzled/puzzled/internal/puzzle/freecell"
	"github.com/puzzled/puzzled/internal/puzzle/hopover"
	"github.com/puzzled/puzzled/internal/puzzle/lightsout"
	"github.com/puzzled/puzzled/internal/refusal"
	"github.com/puzzled/puzzled/internal/testkit"
)

var english = message.English()

type element struct {
	name, text string
	attributes map[string]string
}

// parse returns a picture's elements in order, having checked that it is well
// formed, only draws, and refers to nothing outside itself.
func parse(t *testing.T, svg []byte) []element {
	t.Helper()
	harmless := strings.Fields("svg title defs g use pattern path rect circle ellipse text")
	var elements []element
	ids := map[string]bool{}
	decoder := xml.NewDecoder(bytes.NewReader(svg))
	for open := false; ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return elements
		}
		if err != nil {
			t.Fatalf("%v in\n%s", err, svg)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := element{name: token.Name.Local, attributes: map[string]string{}}
			for _, a := range token.Attr {
				e.attributes[a.Name.Local] = a.Value
			}
			if !slices.Contains(harmless, e.name) {
				t.Errorf("the picture has a <%s>", e.name)
			}
			if href, ok := e.attributes["href"]; ok && !ids[href] {
				t.Errorf("%s is not defined before its use", href)
			}
			if id, ok := e.attributes["id"]; ok {
				if ids["#"+id] {
					t.Errorf("%s is defined twice", id)
				}
				ids["#"+id] = true
			}
			elements, open = append(elements, e), true
		case xml.CharData:
			if open {
				elements[len(elements)-1].text += string(token)
			}
		case xml.EndElement:
			open = false
		}
	}
}

// values lists an attribute of those elements of one name that have it.
func values(elements []element, name, attribute string) []string {
	var found []string
	for _, e := range elements {
		if value, ok := e.attributes[attribute]; ok && e.name == name {
			found = append(found, value)
		}
	}
	return found
}

func TestCardsShowTheirRankAndSuit(t *testing.T) {
	ranks := strings.Fields("a 2 3 4 5 6 7 8 9 10 j q k")
	suits := strings.Fields("clubs diamonds hearts spades")
	for value := range freecell.DeckSize {
		card := freecell.Card(value)
		elements := parse(t, picture.Card(card, english))
		if box := elements[0].attributes["viewBox"]; box != "0 0 71 96" || elements[1].text != card.Name() {
			t.Errorf("%v has the viewBox %q and the title %q", card, box, elements[1].text)
		}

		rank, suit := value/4, "#"+suits[value%4]
		want := map[string]int{"#rank-" + ranks[rank]: 2, suit: 2} // the corners
		if rank < 10 {
			want[suit] += rank + 1
		} else {
			want[[]string{"#jack", "#queen", "#king"}[rank-10]] = 1
		}
		got := map[string]int{}
		for _, href := range values(elements, "use", "href") {
			got[href]++
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("the shapes on %v (-want +got):\n%s", card, diff)
		}
	}
}

func TestCardBackIsTheSizeOfACard(t *testing.T) {
	if box := parse(t, picture.CardBack(english))[0].attributes["viewBox"]; box != "0 0 71 96" {
		t.Errorf("the viewBox is %q", box)
	}
}

func TestFreecellKeepsEveryCardOnTheTable(t *testing.T) {
	for cells := range 8 {
		b := freecell.Board{
			Columns:     make([][]freecell.Card, 8),
			Cells:       make([][]freecell.Card, cells),
			Foundations: [][]freecell.Card{{0, 4}, {}, {}, {}},
		}
		for i := range b.Cells {
			b.Cells[i] = []freecell.Card{freecell.Card(8 + i)}
		}
		for value := 20; value < freecell.DeckSize; value++ {
			b.Columns[7] = append(b.Columns[7], freecell.Card(value))
		}

		elements := parse(t, picture.Freecell(b, english))
		var width, height int
		if _, err := fmt.Sscanf(elements[0].attributes["viewBox"], "0 0 %d %d", &width, &height); err != nil {
			t.Fatal(err)
		}
		places := map[[2]int]bool{}
		for _, transform := range values(elements, "g", "transform") {
			var x, y int
			if _, err := fmt.Sscanf(transform, "translate(%d %d)", &x, &y); err != nil {
				t.Fatal(err)
			}
			if x < 0 || x+71 > width || y+96 > height {
				t.Errorf("with %d cells, the card at %d, %d is off a table of %d×%d", cells, x, y, width, height)
			}
			places[[2]int{x, y}] = true
		}
		if want := cells + 1 + 32; len(places) != want {
			t.Errorf("with %d cells, %d cards show, want %d", cells, len(places), want)
		}
	}
}

var twoLights = lightsout.Board{Rows: 1, Cols: 2, Lights: [][]bool{{true, false}}, LitCount: 1}

func TestLightsOutTakesHexColors(t *testing.T) {
	for _, c := range []struct{ on, off, want string }{
		{"", "", "#ffd23f #2b3350"},
		{"F00", "#00ff7f", "#F00 #00ff7f"},
		{"", "#123", "#ffd23f #123"},
	} {
		svg, err := picture.LightsOut(twoLights, c.on, c.off, english)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(values(parse(t, svg), "rect", "fill")[1:], " "); got != c.want {
			t.Errorf("on %q and off %q paint %s, want %s", c.on, c.off, got, c.want)
		}
	}
}

func TestLightsOutTellsThreeLevelsApart(t *testing.T) {
	b := lightsout.Board{Rows: 1, Cols: 3, Lights: [][]bool{{false, true, true}}, Levels: [][]int{{0, 1, 2}}, LitCount: 2}
	elements := parse(t, testkit.Must(picture.LightsOut(b, "", "", english))(t))
	testkit.Same(t, "colours", values(elements, "rect", "fill")[1:], []string{"#2b3350", "#ffd23f", "#f2643c"})
	testkit.Same(t, "bulbs", values(elements, "circle", "cx"), []string{"92", "135", "157"})
}

func TestLightsOutRefusesOtherColors(t *testing.T) {
	for _, bad := range []string{"red", "#", "##fff", "ffff", "fff\n", " fff", "ffd23f0", "f<f", `fff"/><script>`, strings.Repeat("f", 9000)} {
		for parameter, colors := range map[string][2]string{"on": {bad, ""}, "off": {"", bad}} {
			_, err := picture.LightsOut(twoLights, colors[0], colors[1], english)
			e, ok := errors.AsType[*refusal.Error](err)
			if !ok || len(e.Faults) != 1 || e.Faults[0].Parameter != parameter || len(e.Detail) > 200 {
				t.Errorf("%s=%.20q gives %.300v, want a short refusal of that parameter", parameter, bad, err)
			}
		}
	}
}

func TestHopOverDrawsABirdOnEachTakenSquare(t *testing.T) {
	b := hopover.Board{Squares: []hopover.Square{hopover.Pink, hopover.Blue, hopover.Empty, hopover.Pink}}
	got := values(parse(t, picture.HopOver(b, english)), "use", "color")
	if want := []string{"#f0629b", "#3f8be0", "#f0629b"}; !slices.Equal(got, want) {
		t.Errorf("the birds are %v, want %v", got, want)
	}
}

func TestTextStaysText(t *testing.T) {
	var got []string
	for _, e := range parse(t, picture.Text("</text><script>&amp;%d\n  a\x00\xff\uffff\t]]>\n", english)) {
		if e.name == "text" {
			got = append(got, e.text)
		}
	}
	if want := []string{"</text><script>&amp;%d", "  a\uFFFD\uFFFD\uFFFD\t]]>"}; !slices.Equal(got, want) {
		t.Errorf("the lines are %q, want %q", got, want)
	}
}
