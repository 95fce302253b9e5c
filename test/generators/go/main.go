// Prints the tool list of a server made with the Go SDK.
package main

import (
	"context"
	"encoding/json"
	"os"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type Parcel struct {
	Size   string  `json:"size" jsonschema:"small or large"`
	Weight float64 `json:"weight"`
}

type Transport struct {
	Mode  string `json:"mode"`
	Seat  string `json:"seat,omitempty"`
	Coach uint8  `json:"coach,omitempty"`
}

type Ship struct {
	ID        string           `json:"id"`
	Day       string           `json:"day"`
	Parcels   []Parcel         `json:"parcels"`
	Transport Transport        `json:"transport"`
	Note      *string          `json:"note,omitempty"`
	Tags      []string         `json:"tags,omitempty"`
	Counts    map[string]int64 `json:"counts,omitempty"`
	Position  [2]float64       `json:"position,omitzero"`
	Deadline  *time.Time       `json:"deadline,omitempty"`
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	ctx := context.Background()
	info := &mcp.Implementation{Name: "generate", Version: "0"}
	server := mcp.NewServer(info, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "ship"}, func(context.Context, *mcp.CallToolRequest, Ship) (*mcp.CallToolResult, any, error) {
		return nil, nil, nil
	})
	serverSide, clientSide := mcp.NewInMemoryTransports()
	must(server.Connect(ctx, serverSide, nil))
	session := must(mcp.NewClient(info, nil).Connect(ctx, clientSide, nil))
	list := map[string]any{"tools": must(session.ListTools(ctx, nil)).Tools}
	must(os.Stdout.Write(must(json.Marshal(list))))
}
