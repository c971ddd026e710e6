//! Times an in-process server from `Armlet::start` to its first answer. Prints the median, in milliseconds.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use armlet::Armlet;

const ROUNDS: usize = 101;

fn round() -> Result<Duration, Box<dyn std::error::Error>> {
    let began = Instant::now();
    let armlet = Armlet::start()?;
    let mut stream = TcpStream::connect(armlet.url().trim_start_matches("http://"))?;
    let request = format!(
        "GET /subscriptions/{}?api-version=2022-12-01 HTTP/1.1\r\n\
         host: localhost\r\nauthorization: Bearer bench\r\nconnection: close\r\n\r\n",
        armlet.subscription()
    );
    stream.write_all(request.as_bytes())?;
    let mut reply = String::new();
    stream.read_to_string(&mut reply)?;
    if reply.starts_with("HTTP/1.1 200") { Ok(began.elapsed()) } else { Err(reply.into()) }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut times = (0..ROUNDS).map(|_| round()).collect::<Result<Vec<_>, _>>()?;
    times.sort();
    println!("{:.3}", times[ROUNDS / 2].as_secs_f64() * 1000.0);
    Ok(())
}
