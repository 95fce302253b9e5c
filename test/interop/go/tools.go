package main

import (
	"context"
	"errors"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type Terms struct {
	A int64 `json:"a" jsonschema:"the first term"`
	B int64 `json:"b" jsonschema:"the second term"`
}

type Sum struct {
	Result int64 `json:"result"`
}

type Line struct {
	Item  string `json:"item"`
	Count int    `json:"count"`
}

type Order struct {
	Lines []Line  `json:"lines"`
	Note  *string `json:"note,omitempty"`
}

func add(_ context.Context, _ *mcp.CallToolRequest, terms Terms) (*mcp.CallToolResult, Sum, error) {
	return nil, Sum{terms.A + terms.B}, nil
}

func placeOrder(_ context.Context, _ *mcp.CallToolRequest, order Order) (*mcp.CallToolResult, Order, error) {
	if len(order.Lines) == 0 {
		return nil, order, errors.New("the order is empty")
	}
	return nil, order, nil
}

func newServer() *mcp.Server {
	// One tool to a page, so that the list is paged.
	server := mcp.NewServer(&mcp.Implementation{Name: "go-interop", Version: "1.0.0"}, &mcp.ServerOptions{PageSize: 1})
	mcp.AddTool(server, &mcp.Tool{Name: "add", Description: "Adds two integers."}, add)
	mcp.AddTool(server, &mcp.Tool{Name: "place_order", Description: "Returns the order as Go understood it."}, placeOrder)
	return server
}
