-- Tabletop Simulator runs this in each tile, after lines that set SPIN, TURN, ACROSS, DOWN and IS_HEX.
-- luacheck: read globals self SPIN TURN ACROSS DOWN IS_HEX, globals onDrop tryRotate

local function nearest(value, step) return math.floor(value / step + 0.5) * step end

local function turn_to(spin)
  local rotation = self.getRotation()
  self.setRotationSmooth({rotation.x, (SPIN + nearest(spin - SPIN, TURN)) % 360, rotation.z}, false, true)
end

-- One that lies on the table turns by a whole edge. One that is held turns freely, and is straightened as it drops.
function tryRotate(spin, _, _, old_spin)
  if self.held_by_color or spin == old_spin then return true end
  turn_to(old_spin + ((spin - old_spin) % 360 < 180 and TURN or -TURN))
  return false
end

function onDrop()
  for _, zone in ipairs(self.getZones()) do
    if zone.type == "Hand" then return end
  end
  local at = self.getPosition()
  local x, z = nearest(at.x, ACROSS), nearest(at.z, DOWN)
  local other_x, other_z = nearest(at.x - ACROSS / 2, ACROSS) + ACROSS / 2, nearest(at.z - DOWN / 2, DOWN) + DOWN / 2
  if IS_HEX and (other_x - at.x) ^ 2 + (other_z - at.z) ^ 2 < (x - at.x) ^ 2 + (z - at.z) ^ 2 then
    x, z = other_x, other_z
  end
  self.setPositionSmooth({x, at.y, z}, false, true)
  turn_to(self.getRotation().y)
end
