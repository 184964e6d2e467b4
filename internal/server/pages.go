package server

import (
	"encoding/json"
	"io/fs"
	"mime"
	"net/http"
	"path"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	"github.com/swaggest/swgui"
	"github.com/swaggest/swgui/v5/static"
	"github.com/swaggest/swgui/v5emb"

	"github.com/puzzled/puzzled"
	"github.com/puzzled/puzzled/internal/web"
)

const mimeSVG = "image/svg+xml"

// forPhones goes in the head of the page that shows the contract.
const forPhones = `<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
@media (max-width: 600px) {
  .swagger-ui .wrapper { padding: 0 8px; }
  .swagger-ui .opblock .opblock-summary-path { max-width: none; }
  .swagger-ui .opblock .opblock-summary-path-description-wrapper { flex-wrap: wrap; }
  .swagger-ui .opblock-tag { flex-wrap: wrap; }
  .swagger-ui table { table-layout: fixed; }
  .swagger-ui .col_header.response-col_status { width: 4.5em; }
  .swagger-ui .response-col_links { display: none; }
  .swagger-ui .responses-inner, .swagger-ui .table-container { padding: 8px; }
}
</style>`

// pages holds what is served from the binary itself.
type pages struct {
	contractYAML, contractJSON file
	playground                 map[string]file // by path
	docs                       http.Handler
}

func newPages(doc *openapi3.T) (*pages, error) {
	asJSON, err := json.Marshal(doc)
	if err != nil {
		return nil, err
	}
	p := &pages{
		contractYAML: newFile("application/yaml", []byte(puzzled.Contract)),
		contractJSON: newFile(echo.MIMEApplicationJSON, asJSON),
		playground:   map[string]file{},
		docs: v5emb.NewHandlerWithConfig(swgui.Config{
			Title: "puzzled", BasePath: "/docs/", AppendHead: forPhones,
			SwaggerJSON: "/openapi.yaml",                           // which keeps the order of routes and examples
			SettingsUI:  map[string]string{"validatorUrl": "null"}, // or it would call out to swagger.io
		}),
	}
	return p, fs.WalkDir(web.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(web.Files, name)
		p.playground[name] = newFile(mime.TypeByExtension(path.Ext(name)), content)
		return err
	})
}

// GetPlayground serves the page on which the puzzles can be played.
func (s *Server) GetPlayground(c echo.Context) error {
	return s.pages.playground["index.html"].serve(c, alwaysCheck)
}

func (s *Server) getAsset(c echo.Context) error {
	f, ok := s.pages.playground["assets/"+c.Param("*")]
	if !ok {
		return echo.ErrNotFound
	}
	return f.serve(c, alwaysCheck)
}

// GetDocs serves the page that shows the contract, and that page's files.
func (s *Server) GetDocs(c echo.Context) error {
	if name := c.Param("*"); name != "" && !hasFile(static.FS, name) && !hasFile(static.FS, name+".gz") {
		return echo.ErrNotFound
	}
	c.Response().Header().Del(echo.HeaderCacheControl)
	s.pages.docs.ServeHTTP(c.Response(), c.Request())
	return nil
}

func hasFile(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && !info.IsDir()
}

// GetContractYAML serves the contract as it is written.
func (s *Server) GetContractYAML(c echo.Context) error {
	return s.pages.contractYAML.serve(c, alwaysCheck)
}

// GetContractJSON serves the contract as JSON.
func (s *Server) GetContractJSON(c echo.Context) error {
	return s.pages.contractJSON.serve(c, alwaysCheck)
}
