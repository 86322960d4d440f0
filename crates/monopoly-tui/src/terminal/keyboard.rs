//! Reading the terminal's keys as the game's.

use std::sync::mpsc::Sender;

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

use super::Input;
use crate::Key;

pub(super) fn read_keys(sender: &Sender<Input>) {
    while let Ok(event) = event::read() {
        let sent = match event {
            Event::Key(key) if !key.is_release() => {
                translate(key).try_for_each(|input| sender.send(input))
            }
            Event::Paste(text) => sender.send(Input::Paste(text)),
            Event::Resize(..) => sender.send(Input::Resized),
            _ => Ok(()),
        };
        if sent.is_err() {
            return;
        }
    }
    let _ = sender.send(Input::Stop);
}

fn translate(event: KeyEvent) -> impl Iterator<Item = Input> {
    let (control, alt) = (KeyModifiers::CONTROL, KeyModifiers::ALT);
    let held = event.modifiers & (control | alt);
    // A terminal sends Esc and a quick second key just as it sends Alt with that key.
    let escape = (held == alt).then_some(Input::Key(Key::Esc));
    let input = match event.code {
        KeyCode::Char('c') if held == control => Some(Input::Stop),
        KeyCode::Char('h') if held == control => Some(Input::Key(Key::Backspace)),
        KeyCode::Char('j') if held == control => Some(Input::Key(Key::Enter)),
        _ if held == control => None,
        code => named(code).map(Input::Key),
    };
    escape.into_iter().chain(input)
}

fn named(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => return None,
    })
}
