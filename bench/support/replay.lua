local calls, position = {}, 0

function init(args)
  for call in io.open(args[1]):read('*a'):gmatch('([^%z]+)%z') do calls[#calls + 1] = call end
end

function request()
  position = position % #calls + 1
  return calls[position]
end

function done(summary, latency)
  print(string.format('{"rate": %f, "p99Ms": %f, "refused": %d}',
    summary.requests / summary.duration * 1e6, latency:percentile(99) / 1000, summary.errors.status))
end
