#![no_main]

armlet_fuzz::target_with_json!(armlet::fuzzing::storage);
