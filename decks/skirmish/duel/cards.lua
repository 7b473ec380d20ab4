-- What each line of the cards' text does, by its very words. A new line in cards.csv needs an entry here.
-- Each function gets the card, and then the engagement, the other card, or the deed that a spell answers.

local function attack_if(test)
  return function(card, fight)
    if test(card, fight.defender) then fight.attack = fight.attack + 1 end
  end
end

local function defence_if(test)
  return function(card, fight)
    if test(card, fight) then fight.defence = fight.defence + 1 end
  end
end

-- Lets the card's owner choose one of the cards, if there is any.
local function pick(card, options)
  return #options > 0 and Game.choose(card.side.seat, options, Greedy.card)
end

local function is_exhausted(card) return not card.ready end

local function ready_one(card)
  local unit = pick(card, on_board(card.side, "unit", is_exhausted))
  if unit then unit.ready = true end
end

local function exhaust_one(card, test)
  local unit = pick(card, from_across(on_board(card.side.foe, "unit", test)))
  if unit then unit.ready = false end
end

local function return_to_hand(card)
  if remove(card.side.discards, card) then table.insert(card.side.hand, card) end
end

local function draw_more(card) card.side.extra_cards = card.side.extra_cards + 1 end

local function boost_others(bonus)
  return function(card) card.side[bonus], card[bonus] = card.side[bonus] + 1, card[bonus] - 1 end
end

local function weaken_attack(_, fight) fight.attack = fight.attack - 2 end

Abilities = {
  -- These answer questions about another card, with a number.
  Always = {
    ["Your face-up units have {keyword:Initiative +1}."] = {
      initiative = function(_, card) return card.kind == "unit" and card.face_up and 1 end},
    ["It must engage if it can."] = {must_engage = function(self, card) return card == self and 1 end},
    ["Your other units have +1{defence} against Ranged units."] = {
      defence = function(self, unit, weapon)
        return unit ~= self and weapon.kind == "unit" and has_keyword(weapon, "Ranged") and 1
      end},
    ["Enemy units lose Initiative."] = {stops_initiative = function(_, card) return card.kind == "unit" and 1 end},
    ["Protect cannot be used against it."] = {pierces = function(self, weapon) return weapon == self and 1 end},
    ["Each of your Ranged units has +1{attack}."] = {
      attack = function(_, card) return card.kind == "unit" and has_keyword(card, "Ranged") and 1 end},
    ["Each of your face-down units has +1{defence}."] = {defence = function(_, unit) return not unit.face_up and 1 end},
  },

  ["On play"] = {
    ["Draw a card."] = function(card) draw(card.side) end,
    ["Your opponent discards a card from their hand."] = function(card)
      if #card.side.foe.hand > 0 then discard_from_hand(card.side.foe) end
    end,
  },

  ["On reveal"] = {
    ["Your other units have +1{attack} this round."] = boost_others("attack_now"),
    ["Your other units have +1{defence} this round."] = boost_others("defence_now"),
    ["Exhaust an enemy unit."] = function(card) exhaust_one(card, is_ready) end,
  },

  ["On rest"] = {
    ["Ready one of your units."] = ready_one,
    ["Next round, you draw one more card than usual."] = draw_more,
    ["You may move 1{die} from your reserve to it."] = function(card)
      if card.side.dice > 0 and may(card.side, Greedy.spare_die(card.side)) then add_die(card) end
    end,
    ["You may move 1{die} from your reserve to a piece of your equipment."] = function(card)
      local equipment = card.side.dice > 0 and pick(card, on_board(card.side, "equipment"))
      if equipment and may(card.side, Greedy.spare_die(card.side)) then add_die(equipment) end
    end,
    ["You may discard a card from your hand. If you do, move 1{die} from your reserve to it."] = function(card)
      if card.side.dice > 0 and #card.side.hand > 0 and may(card.side, Greedy.spare_die(card.side)) then
        deploy(card)
      end
    end,
  },

  ["On attack"] = {
    ["It has +1{attack} if it has more dice than the defender."] =
      attack_if(function(card, defender) return card.dice > defender.dice end),
    ["It has +1{attack} if it has fewer dice than the defender."] =
      attack_if(function(card, defender) return card.dice < defender.dice end),
    ["It has +1{attack} if the defender is an exhausted unit."] =
      attack_if(function(_, defender) return defender.kind == "unit" and not defender.ready end),
    ["It has +1{attack} if you have taken more hits than your opponent."] =
      attack_if(function(card) return card.side.hits > card.side.foe.hits end),
    ["You have +1{attack} if the defender is a player."] =
      attack_if(function(_, defender) return defender.kind == "player" end),
    ["The defender cannot strike back."] = function(_, fight) fight.is_safe = true end,
  },

  ["On defence"] = {
    ["It has +1{defence} if it has exactly one die."] = defence_if(function(card) return card.dice == 1 end),
    ["It has +1{defence} if it took another unit’s place."] = defence_if(function(_, fight)
      return fight.is_protected
    end),
    ["If you would be hit, you may discard this card instead."] = function(card, fight) fight.shield = card end,
  },

  ["On hit"] = {
    ["It loses 1{die}."] = lose_die,
    ["Next round, you draw one more card than usual."] = draw_more,
    ["Next round, your opponent draws one card fewer."] = function(card)
      card.side.foe.extra_cards = card.side.foe.extra_cards - 1
    end,
    ["Exhaust a face-down enemy unit."] = function(card)
      exhaust_one(card, function(unit) return unit.ready and not unit.face_up end)
    end,
  },

  ["On defeat"] = {
    ["The unit or equipment that hit it loses 1{die}."] = function(_, weapon) lose_die(weapon) end,
    ["Ready one of your units."] = ready_one,
    ["Return it to your hand."] = return_to_hand,
  },

  Effect = {
    ["The unit or equipment that hit loses 1{die}."] = function(_, deed) lose_die(deed.card) end,
    ["That unit has −2{defence} this round."] = function(_, deed) deed.card.defence_now = deed.card.defence_now - 2 end,
    ["That unit has −2{attack} in this engagement."] = weaken_attack,
    ["They have −2{attack} in this engagement."] = weaken_attack,
    ["End that engagement before anyone rolls."] = function(_, fight) fight.is_stopped = true end,
    ["That spell does nothing, or that unit has −1{attack} this round."] = function(_, deed)
      if deed.card.kind == "spell" then deed.is_stopped = true else deed.card.attack_now = deed.card.attack_now - 1 end
    end,
  },

  Surge = {
    ["If it hit a unit, return that to your hand."] = function(_, deed) return_to_hand(deed.target) end,
    ["Exhaust that unit."] = function(_, deed) deed.card.ready = false end,
    ["Enemy units lose Ranged and Protect this round."] = function(card) card.side.foe.is_blinded = true end,
    ["The unit or equipment that engaged loses 1{die}."] = function(_, fight) lose_die(fight.card) end,
    ["Exhaust all their equipment."] = function(card)
      for _, equipment in ipairs(on_board(card.side.foe, "equipment")) do equipment.ready = false end
    end,
    ["That card loses 1{die}."] = function(_, deed)
      if deed.card.dice > 0 then lose_die(deed.card) end
    end,
  },
}

-- Whether a spell answers something that the opponent has done with `deed.card`.
Triggers = {
  ["Your opponent hits you or one of your units."] = function(event) return event == "hit" end,
  ["Your opponent rests a unit or turns one face up."] = function(event)
    return event == "rest" or event == "reveal"
  end,
  ["Your opponent engages with a unit."] = function(event, deed)
    return event == "engage" and deed.card.kind == "unit"
  end,
  ["Your opponent engages with equipment."] = function(event, deed)
    return event == "engage" and deed.card.kind == "equipment"
  end,
  ["Your opponent engages for the second time in a round."] = function(event, deed)
    return event == "engage" and deed.card.side.engagements == 2
  end,
  ["Your opponent uses a spell or turns a unit face up."] = function(event)
    return event == "spell" or event == "reveal"
  end,
}
