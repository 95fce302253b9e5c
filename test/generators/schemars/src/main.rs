//! Prints a tool list whose input schemas come from schemars.
#![allow(dead_code)]
use schemars::{generate::SchemaSettings, schema_for, transform::AddNullable, JsonSchema};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet};

#[derive(JsonSchema)]
#[schemars(rename_all = "lowercase")]
enum Size {
    /// Fits a letter box.
    Small,
    /// Needs a van.
    Large,
}

#[derive(JsonSchema)]
struct Parcel {
    size: Size,
    weight: f64,
}

#[derive(JsonSchema)]
#[schemars(tag = "mode", rename_all = "lowercase")]
enum Transport {
    Plane { seat: String },
    Train { coach: u8 },
}

#[derive(JsonSchema)]
struct Ship {
    id: String,
    day: String,
    parcels: Vec<Parcel>,
    transport: Transport,
    note: Option<String>,
    tags: Option<BTreeSet<String>>,
    counts: Option<BTreeMap<String, u64>>,
    position: Option<(f64, f64)>,
    spare: Option<Parcel>,
}

#[derive(JsonSchema)]
struct Folder {
    name: String,
    children: Option<Vec<Folder>>,
}

fn main() {
    let nullable = SchemaSettings::draft07().with_transform(AddNullable::default());
    let tools = json!([
        { "name": "ship", "inputSchema": schema_for!(Ship) },
        { "name": "ship_nullable", "inputSchema": nullable.into_generator().into_root_schema_for::<Ship>() },
        { "name": "ship_openapi", "inputSchema": SchemaSettings::openapi3().into_generator().into_root_schema_for::<Ship>() },
        { "name": "folder", "inputSchema": schema_for!(Folder) },
    ]);
    println!("{}", json!({ "tools": tools }));
}
