-- For wrk: each thread, on one connection, creates clusters and follows each to its end.
-- Arguments: the method, target and body that create one, and the target that reads it where the reply has no
-- polling link. In each, THREAD stands for the thread's number in two digits, and NAME for a new name.

local threads = {}

function setup(thread)
  table.insert(threads, thread)
  thread:set("number", #threads)
end

function init(given)
  arguments, made, failed = given, 0, 0
end

local function filled(text)
  return (text:gsub("THREAD", ("%02d"):format(number)):gsub("NAME", ("t%d-%d"):format(number, made + failed)))
end

function request()
  if link then return wrk.format("GET", link) end
  return wrk.format(arguments[1], filled(arguments[2]), nil, filled(arguments[3]))
end

function response(status, headers, body)
  if status >= 300 then
    failed, link = failed + 1, nil
  elseif not link then
    local operation = headers["azure-asyncoperation"]
    link = operation and operation:match("^http://[^/]+(.*)") or filled(arguments[4])
  elseif body:find('"status": ?"Succeeded"') or body:find('"status": ?"ACTIVE"') then
    made, link = made + 1, nil
  end
end

function done(summary)
  local made, failed = 0, 0
  for _, thread in ipairs(threads) do
    made, failed = made + thread:get("made"), failed + thread:get("failed")
  end
  print(("Clusters/sec: %f"):format(made / summary.duration * 1e6))
  if failed > 0 then print(("Non-2xx: %d"):format(failed)) end
end
