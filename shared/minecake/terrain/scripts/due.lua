-- For each open space with claims to regrow: its settings, whether more are due, and the oldest.
-- ARGV: the time up to which claims are due, how many boxes are enough, then the spaces.
local PAGE = 16
local broken_by, enough = tonumber(ARGV[1]), tonumber(ARGV[2])

local function oldest(log)
  local entries, boxes = {}, 0
  repeat
    local page = redis.call('LRANGE', log, #entries, #entries + math.min(#entries, PAGE))
    for _, entry in ipairs(page) do
      local at, count = struct.unpack('<i8H', entry, 10)
      if at > broken_by then return entries, 0 end
      if boxes >= enough then return entries, 1 end
      entries[#entries + 1], boxes = entry, boxes + count
    end
  until #page == 0
  return entries, 0
end

local answer = {}
for i = 3, #ARGV do
  local state = redis.call('HMGET', NS .. 'space:' .. ARGV[i], 'epoch', 'run', 'settings')
  if state[2] == RUN then
    local entries, more = oldest(terrain_prefix(ARGV[i], state[1]) .. 'log')
    if #entries > 0 then answer[#answer + 1] = {state[3], more, entries} end
  end
end
return answer
