-- space:<id>                  a hash: epoch, settings, version, and the Redis run it is good for
-- terrain:<id>:<epoch>:<hex>  a touched section (see cells.py)
-- terrain:<id>:<epoch>:log    claims waiting to regrow, oldest first (see log.py)
local VERSION_OFFSET = '16384'
local FIELDS_PER_CALL = 1000  -- Lua unpacks 8 000 values at most

local function terrain_prefix(space, epoch)
  return NS .. 'terrain:' .. space .. ':' .. epoch .. ':'
end

local function is_open(space, epoch, run)
  local state = redis.call('HMGET', NS .. 'space:' .. space, 'epoch', 'run')
  return state[1] == epoch and state[2] == run
end

local function next_version(space)
  return redis.call('HINCRBY', NS .. 'space:' .. space, 'version', 1)
end

-- Gives a function that writes the next `count` sections of a plan and, if the plan has formats,
-- returns what their fields held.
local function section_writer(sections_json, fields_json, formats)
  local sections, fields = cjson.decode(sections_json), cjson.decode(fields_json)
  local call, pack, sub, min = redis.call, struct.pack, string.sub, math.min
  local section, written = 0, 0
  return function(prefix, version, count)
    local stamp, before, n = string.format('%d', version), {}, 0
    for _ = 1, count do
      local key, last = prefix .. sections[section + 1], written + sections[section + 2]
      section = section + 2
      while written < last do
        local upto = min(last, written + FIELDS_PER_CALL)
        local old = call('BITFIELD', key, 'SET', 'i64', VERSION_OFFSET, stamp,
          unpack(fields, 4 * written + 1, 4 * upto))
        if formats then
          n = n + 1
          before[n] = pack('>' .. sub(formats, written + 1, upto), unpack(old, 2))
        end
        written = upto
      end
    end
    return table.concat(before)
  end
end
