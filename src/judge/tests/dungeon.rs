//! A solution of the dungeon contest that shares no code with the game.

use std::collections::HashMap;

use super::{DUNGEONS, judge};
use crate::judge::Rule;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    None,
    LinesInReadingOrder,
    BlockedMoveIsNoTurn,
    ArmourStopsTraps,
    ArmourAddsUp,
    CursedTakesNoSlot,
    SecondOfAKindTakesASlot,
    SpentSlotStaysFull,
    OnlyOneRevival,
    NoRevivalFromTraps,
    MonsterStaysWounded,
    SurvivesAtZero,
    StrikesOnceMoreBelowZero,
    SurvivesAtMinusOne,
    EqualAttackDealsNothing,
    MonsterSurvivesAtZero,
    CourageAfterDefence,
    DexterityTriplesAlone,
    CourageOnlyOnce,
    HunterOnlyOnce,
    HunterAgainstAll,
    HunterDoesNotHeal,
    NoRegenerationAfterBoss,
    NoExperienceFromBoss,
    LevelNeedsMore,
    SurplusIsKept,
    PlaysOnAfterTheWin,
}

struct Solver<'a> {
    mistake: Mistake,
    level: i32,
    hp: i32,
    exp: i32,
    weapon: i32,
    armor: i32,
    worn: Vec<&'a str>,
    fights: usize,
    boss_fights: usize,
}

impl<'a> Solver<'a> {
    fn has(&self, mistake: Mistake) -> bool {
        self.mistake == mistake
    }

    fn wears(&self, code: &str) -> bool {
        self.worn.contains(&code)
    }

    fn max_hp(&self) -> i32 {
        15 + 5 * self.level
    }

    fn is_dead(&self) -> bool {
        if self.hp == -1 && self.has(Mistake::SurvivesAtMinusOne) {
            return false;
        }
        self.hp < 0 || self.hp == 0 && !self.has(Mistake::SurvivesAtZero)
    }

    fn open(&mut self, kind: &str, value: &'a str) {
        match kind {
            "W" => self.weapon = value.parse().unwrap(),
            "A" if self.has(Mistake::ArmourAddsUp) => self.armor += value.parse::<i32>().unwrap(),
            "A" => self.armor = value.parse().unwrap(),
            _ if value == "CU" && self.has(Mistake::CursedTakesNoSlot) => {}
            _ if self.worn.len() == 4 => {}
            _ if !self.wears(value) => self.worn.push(value),
            _ if self.has(Mistake::SecondOfAKindTakesASlot) => self.worn.push("nothing"),
            _ => {}
        }
    }

    fn first_blow(&self, defense: i32) -> i32 {
        let attack = 2 * self.level + self.weapon;
        let has_courage =
            self.wears("CO") && (self.fights == 1 || !self.has(Mistake::CourageOnlyOnce));
        let mut factor = if has_courage { 2 } else { 1 };
        if self.wears("DX") && (has_courage || self.has(Mistake::DexterityTriplesAlone)) {
            factor = 3;
        }
        if self.has(Mistake::CourageAfterDefence) {
            (attack - defense) * factor
        } else {
            attack * factor - defense
        }
    }

    /// Returns the HP that the monster has left, if it wins.
    fn fight(&mut self, [attack, defense, mut hp, exp]: [i32; 4], is_boss: bool) -> Option<i32> {
        self.fights += 1;
        self.boss_fights += usize::from(is_boss);
        let mut parries = self.wears("HU")
            && (is_boss || self.has(Mistake::HunterAgainstAll))
            && (self.boss_fights == 1 || !self.has(Mistake::HunterOnlyOnce));
        if parries && !self.has(Mistake::HunterDoesNotHeal) {
            self.hp = self.max_hp();
        }
        hp -= self.first_blow(defense).max(1);
        while hp > 0 || hp == 0 && self.has(Mistake::MonsterSurvivesAtZero) {
            let blow = attack - 2 * self.level - self.armor;
            let is_harmless = blow == 0 && self.has(Mistake::EqualAttackDealsNothing);
            if !parries && !is_harmless {
                self.hp -= blow.max(1);
            }
            parries = false;
            let is_last_blow = hp <= 2 * self.level + self.weapon - defense;
            if self.hp < 0 && is_last_blow && self.has(Mistake::StrikesOnceMoreBelowZero) {
                self.hp = 1;
            }
            if self.is_dead() {
                return Some(hp);
            }
            hp -= (2 * self.level + self.weapon - defense).max(1);
        }
        if self.wears("HR") && !(is_boss && self.has(Mistake::NoRegenerationAfterBoss)) {
            self.hp = self.max_hp().min(self.hp + 3);
        }
        if !(is_boss && self.has(Mistake::NoExperienceFromBoss)) {
            self.learn(if self.wears("EX") { exp * 6 / 5 } else { exp });
        }
        None
    }

    fn learn(&mut self, exp: i32) {
        self.exp += exp;
        let surplus = self.exp - 5 * self.level;
        if surplus >= i32::from(self.has(Mistake::LevelNeedsMore)) {
            self.exp = if self.has(Mistake::SurplusIsKept) {
                surplus
            } else {
                0
            };
            self.level += 1;
            self.hp = self.max_hp();
        }
    }

    fn tread_on_trap(&mut self) {
        let damage = if self.wears("DX") { 1 } else { 5 };
        self.hp -= if self.has(Mistake::ArmourStopsTraps) {
            (damage - self.armor).max(1)
        } else {
            damage
        };
    }

    fn revive(&mut self) {
        self.worn.retain(|&code| code != "RE");
        if self.has(Mistake::SpentSlotStaysFull) {
            self.worn.push("spent");
        }
        self.hp = self.max_hp();
    }
}

fn solve(input: &str, mistake: Mistake) -> String {
    let lines: Vec<Vec<&str>> = input
        .lines()
        .map(|line| line.split(' ').collect())
        .collect();
    let number = |word: &str| word.parse::<i32>().unwrap();
    let rows = number(lines[0][0]);
    let cols = number(lines[0][1]);
    let (grid, rest) = lines[1..].split_at(rows as usize);
    let mut tiles: Vec<char> = grid.iter().flat_map(|row| row[0].chars()).collect();
    let mut cells: Vec<usize> = rest[1..]
        .iter()
        .map(|line| ((number(line[0]) - 1) * cols + number(line[1]) - 1) as usize)
        .collect();
    if mistake == Mistake::LinesInReadingOrder {
        cells.sort_by_key(|&at| (tiles[at] == 'B', at));
    }
    let records: HashMap<usize, &Vec<&str>> = cells.into_iter().zip(&rest[1..]).collect();

    let mut hero = Solver {
        mistake,
        level: 1,
        hp: 20,
        exp: 0,
        weapon: 0,
        armor: 0,
        worn: Vec::new(),
        fights: 0,
        boss_fights: 0,
    };
    let start = tiles.iter().position(|&tile| tile == '@').unwrap();
    tiles[start] = '.';
    let mut at = start;
    let mut wounded = HashMap::new();
    let mut has_revived = false;
    let mut turns = 0;
    let mut ending = "Press any key to continue.".to_owned();
    for letter in rest[0][0].chars() {
        let row = at as i32 / cols + i32::from(letter == 'D') - i32::from(letter == 'U');
        let col = at as i32 % cols + i32::from(letter == 'R') - i32::from(letter == 'L');
        let is_open = (0..rows).contains(&row)
            && (0..cols).contains(&col)
            && tiles[(row * cols + col) as usize] != '#';
        if is_open {
            at = (row * cols + col) as usize;
        }
        turns += usize::from(is_open || mistake != Mistake::BlockedMoveIsNoTurn);
        let tile = tiles[at];
        let mut killer = "SPIKE TRAP";
        match tile {
            '^' => hero.tread_on_trap(),
            'B' => hero.open(records[&at][2], records[&at][3]),
            '&' | 'M' => {
                killer = records[&at][2];
                let mut values = [3, 4, 5, 6].map(|index| number(records[&at][index]));
                values[2] = *wounded.get(&at).unwrap_or(&values[2]);
                if let Some(left) = hero.fight(values, tile == 'M')
                    && mistake == Mistake::MonsterStaysWounded
                {
                    wounded.insert(at, left);
                }
            }
            _ => {}
        }
        if hero.is_dead() {
            let is_denied = tile == '^' && mistake == Mistake::NoRevivalFromTraps
                || has_revived && mistake == Mistake::OnlyOneRevival;
            if !hero.wears("RE") || is_denied {
                ending = format!("YOU HAVE BEEN KILLED BY {killer}..");
                break;
            }
            hero.revive();
            has_revived = true;
            at = start;
        } else if tile != '^' {
            tiles[at] = '.';
            if tile == 'M' {
                ending = "YOU WIN!".to_owned();
                if mistake != Mistake::PlaysOnAfterTheWin {
                    break;
                }
            }
        }
    }
    if !hero.is_dead() {
        tiles[at] = '@';
    }
    let mut output: Vec<String> = tiles.chunks(cols as usize).map(String::from_iter).collect();
    output.extend([
        format!("Passed Turns : {turns}"),
        format!("LV : {}", hero.level),
        format!("HP : {}/{}", hero.hp.max(0), hero.max_hp()),
        format!("ATT : {}+{}", 2 * hero.level, hero.weapon),
        format!("DEF : {}+{}", 2 * hero.level, hero.armor),
        format!("EXP : {}/{}", hero.exp, 5 * hero.level),
        ending,
    ]);
    output.join("\n")
}

#[test]
fn a_right_solution_is_accepted() {
    assert_eq!(judge(&DUNGEONS, |input| solve(input, Mistake::None)), None);
}

/// Each with the rule that the report must name, where one turn is to blame.
const MISTAKES: [(Mistake, Option<Rule>); 26] = [
    (Mistake::LinesInReadingOrder, None),
    (Mistake::BlockedMoveIsNoTurn, Some(Rule::Blocked)),
    (Mistake::ArmourStopsTraps, Some(Rule::Trap)),
    (Mistake::ArmourAddsUp, None),
    (Mistake::CursedTakesNoSlot, Some(Rule::FullSlots)),
    (Mistake::SecondOfAKindTakesASlot, Some(Rule::SecondOfAKind)),
    (Mistake::SpentSlotStaysFull, Some(Rule::Reincarnation)),
    (Mistake::OnlyOneRevival, Some(Rule::Reincarnation)),
    (Mistake::NoRevivalFromTraps, Some(Rule::Reincarnation)),
    (Mistake::MonsterStaysWounded, Some(Rule::Reincarnation)),
    (Mistake::SurvivesAtZero, None),
    (Mistake::StrikesOnceMoreBelowZero, Some(Rule::Fight)),
    (Mistake::SurvivesAtMinusOne, None),
    (Mistake::EqualAttackDealsNothing, Some(Rule::LeastDamage)),
    (Mistake::MonsterSurvivesAtZero, Some(Rule::Fight)),
    (Mistake::CourageAfterDefence, None),
    (Mistake::DexterityTriplesAlone, Some(Rule::Fight)),
    (Mistake::CourageOnlyOnce, None),
    (Mistake::HunterOnlyOnce, Some(Rule::Hunter)),
    (Mistake::HunterAgainstAll, Some(Rule::Fight)),
    (Mistake::HunterDoesNotHeal, Some(Rule::Hunter)),
    (Mistake::NoRegenerationAfterBoss, Some(Rule::Regeneration)),
    (Mistake::NoExperienceFromBoss, Some(Rule::Win)),
    (Mistake::LevelNeedsMore, Some(Rule::ExactLevelUp)),
    (Mistake::SurplusIsKept, Some(Rule::LevelUp)),
    (Mistake::PlaysOnAfterTheWin, Some(Rule::AfterTheEnd)),
];

#[test]
fn each_mistake_gives_a_small_input_and_its_rule() {
    for (mistake, rule) in MISTAKES {
        let shows_it = DUNGEONS
            .iter()
            .filter(|case| solve(&case.input, mistake) != solve(&case.input, Mistake::None));
        let count = shows_it.count();

        assert!(
            count >= 8,
            "{mistake:?} is found only by luck, in {count} inputs"
        );

        let (input, rules) = judge(&DUNGEONS, |input| solve(input, mistake)).unwrap();
        assert!(input.len() <= 200, "{mistake:?}:\n{input}");
        assert!(
            rule.is_none_or(|rule| rules.contains(&rule)),
            "{mistake:?}: {rules:?}\n{input}"
        );
    }
}

#[test]
fn wrong_words_round_a_right_game_are_blamed_on_no_rule_of_play() {
    for (old, new, rules) in [
        ("continue.", "continue", &[Rule::Verdict][..]),
        ("YOU WIN!", "YOU WON!", &[Rule::Verdict, Rule::Win]),
        ("SPIKE TRAP", "SPIKE", &[Rule::Verdict, Rule::Death]),
        ("Passed Turns : ", "Passed turns: ", &[Rule::Spelling]),
        ("LV :", "\nLV :", &[Rule::Spelling]),
        ("WIN!", "WIN!\nBye", &[Rule::Spelling]),
    ] {
        let misspelt = |input: &str| solve(input, Mistake::None).replace(old, new);
        assert_eq!(judge(&DUNGEONS, misspelt).unwrap().1, rules, "{new}");
    }
}
