package server_test

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/puzzled/puzzled/api"
	"github.com/puzzled/puzzled/internal/server"
	"github.com/puzzled/puzzled/internal/testkit"
	"github.com/puzzled/puzzled/internal/testkit/apitest"
)

func serveIn(t *testing.T, languages string) *apitest.Client {
	t.Helper()
	var config server.Config
	testkit.Check(t, config.Languages.UnmarshalText([]byte(languages)))
	return serveWith(t, config, server.DefaultTimeouts)
}

// wantLanguage checks an answer's headers. An empty language stands for neither header.
func wantLanguage(t *testing.T, a apitest.Answer, language string) {
	t.Helper()
	varies := strings.Count(strings.Join(a.Header.Values("Vary"), ","), "Accept-Language")
	testkit.Same(t, "Content-Language and Vary", []any{a.Header.Get("Content-Language"), varies}, []any{language, min(len(language), 1)})
}

func TestAcceptLanguageChoosesAmongTheServersLanguages(t *testing.T) {
	c := serveIn(t, "es, de")
	g := c.Create(`{"kind": "freecell", "deal": 617}`)
	texts := map[string]string{
		"en": "The K♠ cannot go on the J♦: a card goes on one that is one rank higher.",
		"es": "El K♠ no puede ir sobre la J♦: una carta va sobre otra del valor inmediatamente superior.",
		"de": "Der K♠ passt nicht auf den B♦: Eine Karte kommt auf eine Karte mit dem nächsthöheren Wert.",
	}
	for header, language := range map[string]string{
		"": "en", "es": "es", "DE": "de", "es-MX": "es", "es-419": "es", "es_ES": "es", "de-CH-1996": "de", "de-Latn-DE": "de",
		"de-DE-u-co-phonebk": "de", "qaa": "en", "*": "en", "qaa-CH, qaa;q=0.9, de;q=0.7, *;q=0.5": "de", "en-GB,en;q=0.9,de;q=0.8": "en",
		"de;q=0.2, es;q=0.8": "es", "es;q=0, de;q=0.1": "de", "es;q=0": "en", "de, es": "de", "es;q=high, de": "de",
		"xx-unknown, qqq, es;q=0.5": "es", "<script>": "en",
		strings.Repeat("qaa-CA,", 1000) + "es": "en",
	} {
		answer := c.With("Accept-Language", header).Post(g.Path()+"/moves", `{"notation": "21"}`)
		p := apitest.Read[api.Problem](answer.Want(http.StatusUnprocessableEntity))
		testkit.Same(t, header, []any{p.Detail, *p.Params}, []any{texts[language], map[string]any{"card": "KS", "onto": "JD"}})
		wantLanguage(t, answer, language)
	}
}

// spokenAnswers asks for each answer that has sentences for the player.
func spokenAnswers(c *apitest.Client) []apitest.Answer {
	lost, won := c.Play(c.Create(hopOver), "3 2"), c.Win(c.Create(lightsOut))
	return []apitest.Answer{
		c.Get("/v1/puzzles"), c.Get("/v1/cards"), c.Get(lost.Path() + "/review"), c.Get(lost.Path() + "/previews"),
		c.Get(lost.Path() + "/moves"), c.Post(lost.Path()+"/hint", ""), c.Post(lost.Path()+"/redo", ""),
		c.Post(lost.Path()+"/undo", `{"preview": true}`), c.Post(lost.Path()+"/hint", ""), c.Post(c.Create(deal1).Path()+"/undo", ""),
		c.Post(won.Path()+"/moves", `{"notation": "r1c1"}`), c.Post("/v1/replay", `{"setup": `+deal1+`, "notation": "1a"}`),
	}
}

func TestEveryAnswerForThePlayerIsTranslated(t *testing.T) {
	c := serveIn(t, "es")
	english := func(a apitest.Answer) bool {
		return regexp.MustCompile(`(?i)\b(the|bird|of|is|this) `).Match(a.Body)
	}
	for language, header := range map[string]string{"es": "es", "en": "de"} {
		for _, answer := range spokenAnswers(c.With("Accept-Language", header)) {
			wantLanguage(t, answer, language)
			if english(answer) != (language == "en") {
				t.Errorf("this is not all in %s: %s", language, answer.Body)
			}
		}
	}
	forDevelopers := c.With("Accept-Language", "es").Post("/v1/games", `{"kind": "chess"}`)
	if apitest.Read[api.Problem](forDevelopers).Message != nil || forDevelopers.Header.Get("Content-Language") != "en" {
		t.Errorf("a problem for developers has the headers %v and the body %s", forDevelopers.Header, forDevelopers.Body)
	}
}

func TestWithoutLanguagesTheServerStaysEnglish(t *testing.T) {
	c := serve(t).With("Accept-Language", "es")
	for _, answer := range spokenAnswers(c) {
		wantLanguage(t, answer, "")
	}
	testkit.Same(t, "a card", apitest.Read[api.CardList](c.Get("/v1/cards")).Items[0].Name, "Ace of Clubs")
	testkit.Same(t, "a catalog", apitest.Read[api.MessageCatalog](c.Get("/v1/messages/de-AT")).Language, "de")
	for _, unknown := range []string{"qaa", "und", "..", "es,de"} {
		c.Get("/v1/messages/" + unknown).Want(http.StatusNotFound)
	}
}

func TestTagsStayRightAcrossLanguages(t *testing.T) {
	c := serveIn(t, "es,de")
	spanish, german := c.With("Accept-Language", "es"), c.With("Accept-Language", "de")
	for _, path := range []string{"/v1/puzzles", "/v1/cards", "/v1/cards/0.svg", "/v1/cards/back.svg"} {
		tag := spanish.Get(path).Header.Get("ETag")
		german.With("If-None-Match", tag).Get(path).Want(http.StatusOK)
		wantLanguage(t, spanish.With("If-None-Match", tag).Get(path).Want(http.StatusNotModified), "es")
	}

	g := c.Create(deal1)
	inSpanish, inGerman := spanish.Get(g.Path()), german.Get(g.Path())
	testkit.Same(t, "the game", string(inGerman.Body), string(inSpanish.Body))
	german.With("If-Match", inSpanish.Header.Get("ETag")).Post(g.Path()+"/moves", `{"notation": "1a", "preview": true}`).Want(http.StatusOK)
}

func TestAMistakeHasItsCostAndItsBoard(t *testing.T) {
	c := serve(t)
	g := c.Play(c.Create(`{"kind": "lights-out", "position": "110\n100\n000"}`), strings.Repeat("r3c3 ", 204))
	mistakes := apitest.Read[api.Review](c.Get(g.Path() + "/review")).Mistakes
	testkit.Same(t, "the text", mistakes[1].Text, "Move 3 cost 2 extra moves. It was better to press the light in row 1, column 1.")
	testkit.Same(t, "the board", apitest.JSON(mistakes[1].Board), apitest.JSON(g.Board))
	testkit.Same(t, "the last board", []any{len(mistakes), apitest.JSON(mistakes[101].Board)}, []any{102, apitest.JSON(g.Board)})
}

func TestEveryMistakeOfALongReviewHasItsBoard(t *testing.T) {
	c := serveIn(t, "es").With("Accept-Language", "es")
	for size, moves := range map[int]int{5: 10_000, 31: 1000, 7: 200} {
		g := c.Create(fmt.Sprintf(`{"kind": "lights-out", "size": %d, "par": 2, "seed": 1}`, size))
		for range moves / 200 {
			c.Play(g, strings.Repeat("r1c1 ", 200))
		}
		answer := c.Get(g.Path() + "/review")
		review := apitest.Read[api.Review](answer)
		testkit.Same(t, "the review", []any{len(review.Mistakes), review.Complete, answer.Header.Get("Content-Language")}, []any{moves / 2, true, "es"})
		for _, m := range review.Mistakes {
			testkit.Same(t, "the board", apitest.JSON(m.Board), apitest.JSON(g.Board))
		}
	}
}

func TestAPicturesTitleIsTranslated(t *testing.T) {
	c := serveIn(t, "es")
	title := regexp.MustCompile(`<title>(.*)</title>`)
	for path, titles := range map[string][2]string{
		"/v1/cards/0.svg":                     {"Ace of Clubs", "As de tréboles"},
		"/v1/cards/back.svg":                  {"The back of a card", "El dorso de una carta"},
		c.Create(deal1).Path() + "/board.svg": {"A FreeCell table", "Una mesa de Carta Blanca"},
		c.Create(hopOver).Path() + "/board.svg": {
			"Hop-over: a row of pink and blue ostriches", "Salto de avestruces: una fila de avestruces rosas y azules",
		},
		"/v1/board.svg?setup=" + url.QueryEscape(`{"kind": "lights-out", "position": "110\n100"}`): {
			"Lights Out, 2 by 3, with 3 lit", "Luces fuera, de 2 por 3, con 3 luces encendidas",
		},
	} {
		for i, language := range []string{"en", "es"} {
			answer := c.With("Accept-Language", language).Get(path).Want(http.StatusOK)
			testkit.Same(t, path, string(title.FindSubmatch(answer.Body)[1]), titles[i])
			wantLanguage(t, answer, language)
		}
	}
}

func TestARefusalOfAMoveOffTheBoardHasOnlyThePlayersWords(t *testing.T) {
	c := serveIn(t, "es")
	for _, test := range []struct{ setup, move, want string }{
		{`{"kind": "lights-out", "size": 5}`, `{"row": 5, "col": 0}`, "Esa luz está fuera del tablero, que tiene 5 filas y 5 columnas."},
		{`{"kind": "hop-over"}`, `{"square": 7}`, "Esa casilla está fuera del camino, que tiene 7 casillas."},
	} {
		answer := c.With("Accept-Language", "es").Post(c.Create(test.setup).Path()+"/moves", `{"moves": [`+test.move+`]}`)
		testkit.Same(t, test.move, apitest.Read[api.Problem](answer).Detail, test.want)
	}
}

func TestEachLanguageJoinsAListOfColumnsItself(t *testing.T) {
	c := serveIn(t, "es,de")
	g := c.Play(c.Create(`{"kind": "lights-out", "position": "00000\n00000\n00000\n00000\n10001"}`), "r5c3")
	for language, list := range map[string]string{"en": "columns 1 and 5.", "es": "columnas 1 y 5.", "de": "Spalten 1 und 5."} {
		if hint := c.With("Accept-Language", language).Post(g.Path()+"/hint", ""); !strings.Contains(string(hint.Body), list) {
			t.Errorf("got %s, want the words %s", hint.Body, list)
		}
	}
}

func TestAMoveHasTheSameTextInAPreviewAReplayAndTheList(t *testing.T) {
	c := serve(t)
	const setup = `{"kind": "freecell", "deal": 1, "autoplay": "safe"}`
	g := c.Create(setup)
	var previewed, listed, replayed []string
	solution := apitest.Read[api.Solution](c.Post(g.Path()+"/solution", ""))
	for _, move := range solution.Moves {
		for _, p := range apitest.Read[struct{ Previews []api.PlayedMove }](c.Get(g.Path() + "/previews")).Previews {
			if apitest.JSON(p.Move) == apitest.JSON(move) {
				previewed = append(previewed, p.Text)
			}
		}
		c.Post(g.Path()+"/moves", apitest.Moves(move)).Want(http.StatusOK)
	}
	for cursor := new(""); cursor != nil; {
		page := apitest.Read[api.MovePage](c.Get(g.Path() + "/moves?limit=7&cursor=" + *cursor))
		for _, m := range page.Items {
			listed = append(listed, m.Text)
		}
		cursor = page.NextCursor
	}
	replay := c.Post("/v1/replay", `{"setup": `+setup+`, "notation": "`+solution.Notation+`"}`)
	for _, step := range apitest.Read[api.FreecellReplay](replay).Steps {
		replayed = append(replayed, step.Text)
	}
	testkit.Same(t, "the list", listed, previewed)
	testkit.Same(t, "the replay", replayed, previewed)

	steps := apitest.Read[api.FreecellReplay](c.Post("/v1/replay", `{"setup": `+setup+`, "notation": "4a 7b 74 7c 47"}`)).Steps
	testkit.Same(t, "two texts", []string{steps[3].Text, steps[4].Text}, []string{
		"Four of Diamonds from column 7 to free cell 3. Then 2 cards go home by themselves.",
		"Queen of Spades and 1 more card from column 4 onto the King of Hearts in column 7.",
	})
}
