//! The clients' environment, for a job that has curl and no armlet.

use axum::extract::State;
use http::{HeaderMap, header};
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;

use super::App;
use super::wire::{Named, Parameters, bad_request};
use crate::azure::Result;
use crate::environment::{Account, Address, Inherited, Setup};

/// A POSIX script that writes the files and sets the variables, for the address that this request used.
pub async fn script(
    State(shared): App,
    Named(stage): Named,
    parameters: Parameters,
    headers: HeaderMap,
) -> Result<String> {
    if let Some(name) = parameters.0.keys().find(|name| !["world", "format", "via"].contains(&name.as_str()))
    {
        return Err(bad_request(format_args!(
            "There is no parameter '{name}'; there are world, format and via."
        )));
    }
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let address: Address =
        format!("http://{host}").parse().map_err(|_| bad_request("The Host header names no host."))?;
    let setup = Setup {
        address: &address,
        account: Account::of(&stage.world),
        via: choice(&parameters, "via")?,
        authority: &(shared.authority_pem)(),
        inherited: &Inherited::unknown(),
    };
    Ok(setup.script(choice(&parameters, "format")?))
}

fn choice<T: DeserializeOwned + Default>(Parameters(parameters): &Parameters, name: &str) -> Result<T> {
    let Some(text) = parameters.get(name) else { return Ok(T::default()) };
    T::deserialize(StrDeserializer::<serde::de::value::Error>::new(text))
        .map_err(|error| bad_request(format_args!("The parameter '{name}' is wrong: {error}.")))
}
