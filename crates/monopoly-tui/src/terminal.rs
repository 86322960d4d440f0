//! Running the game on a real terminal, and leaving that terminal as it was found.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::crossterm::{cursor, execute};

use crate::{App, Key};

/// Something that wakes the game.
enum Input {
    Key(Key),
    Resized,
    /// Ctrl-C, a signal to end, or a terminal that has gone.
    Stop,
}

/// Whether there is a terminal to play on, for both the keys and the screen.
pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Runs `app` on the terminal until the player quits or the program is told to stop.
///
/// # Errors
/// If the terminal cannot be set up or written to.
pub fn run(app: &mut App) -> io::Result<()> {
    let (sender, inputs) = mpsc::channel();
    #[cfg(unix)]
    watch_for_the_end(&sender)?;
    let _restorer = Restorer;
    // `Restorer` shows the cursor. A terminal's own drop would too, but panics if it has gone.
    let mut terminal = std::mem::ManuallyDrop::new(ratatui::try_init()?);
    stop_on_a_panic(sender.clone());
    thread::spawn(move || read_keys(&sender));
    play(app, &mut terminal, &inputs)
}

fn play(
    app: &mut App,
    terminal: &mut ratatui::DefaultTerminal,
    inputs: &Receiver<Input>,
) -> io::Result<()> {
    let began = Instant::now();
    while !app.has_quit() {
        app.tick(began.elapsed());
        terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        let patience = app.next_tick().map(|due| due.saturating_sub(began.elapsed()));
        match inputs.recv_timeout(patience.unwrap_or(Duration::MAX)) {
            Ok(Input::Key(key)) => app.press(key, began.elapsed()),
            Ok(Input::Resized) | Err(RecvTimeoutError::Timeout) => {}
            Ok(Input::Stop) | Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}

/// Puts the terminal back when dropped, be it by a return or by a panic.
struct Restorer;

impl Drop for Restorer {
    fn drop(&mut self) {
        // After a panic ratatui's hook has left the game's screen, so as to print the message.
        if !thread::panicking() {
            let _ = ratatui::try_restore();
        }
        let _ = execute!(io::stdout(), cursor::Show);
    }
}

/// Any thread's panic makes ratatui put the terminal back, and the game cannot go on without it.
fn stop_on_a_panic(sender: Sender<Input>) {
    let restore_and_report = panic::take_hook();
    panic::set_hook(Box::new(move |cause| {
        restore_and_report(cause);
        let _ = sender.send(Input::Stop);
    }));
}

fn read_keys(sender: &Sender<Input>) {
    while let Ok(event) = event::read() {
        let sent = match event {
            Event::Key(key) if !key.is_release() => {
                translate(key).try_for_each(|input| sender.send(input))
            }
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

/// Stops the game on a signal to end, or when the terminal hangs up without sending one.
#[cfg(unix)]
fn watch_for_the_end(sender: &Sender<Input>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let on_signal = sender.clone();
    thread::spawn(move || signals.forever().try_for_each(|_| on_signal.send(Input::Stop)));

    // crossterm reads a closed terminal for ever, and never reports it.
    let on_hang_up = sender.clone();
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = on_hang_up.send(Input::Stop);
        }
    });
    Ok(())
}
