//! Plays sounds on a thread of its own. Where there is no device, they go unheard.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::app::sound::Sound;

/// How long the audio device stays open after the last sound. It is then closed, so that it can sleep.
const IDLE_TIMEOUT: Duration = Duration::from_secs(20);

/// The queue of samples that are yet to be played. Sounds that overlap are summed in it.
#[derive(Clone, Default)]
struct Mixer(Arc<Mutex<VecDeque<f32>>>);

impl Mixer {
    fn add(&self, samples: &[f32]) {
        if let Ok(mut queue) = self.0.lock() {
            let length = queue.len().max(samples.len());
            queue.resize(length, 0.0);
            queue.iter_mut().zip(samples).for_each(|(queued, sample)| *queued += sample);
        }
    }

    /// Calls `set` for each of `frames` with the next sample, or with silence once the queue is empty.
    fn fill<T>(&self, frames: impl Iterator<Item = T>, set: impl Fn(T, f32)) {
        if let Ok(mut queue) = self.0.lock() {
            frames.for_each(|frame| set(frame, queue.pop_front().unwrap_or(0.0)));
        }
    }
}

pub struct Speaker(Sender<(Sound, u8)>);

impl Speaker {
    pub fn new() -> Self {
        let (sender, sounds) = channel();
        std::thread::spawn(move || play_all(&sounds));
        Self(sender)
    }

    pub fn play(&self, sound: Sound, volume: u8) {
        let _ = self.0.send((sound, volume));
    }
}

/// Plays each sound that arrives, until the channel closes. The device is open only while sounds keep coming.
fn play_all(sounds: &Receiver<(Sound, u8)>) {
    while let Ok(first) = sounds.recv() {
        let mixer = Mixer::default();
        let device = open_stream(mixer.clone());
        for (sound, volume) in
            std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(IDLE_TIMEOUT).ok()))
        {
            if let Some((_, rate)) = &device {
                mixer.add(&sound.samples(*rate, volume));
            }
        }
    }
}

/// Opens an audio stream that plays from `mixer` until it is dropped. Returns the stream and its sample rate. This
/// talks to the sound server directly, since building against ALSA would need its headers.
#[cfg(all(unix, not(target_os = "macos")))]
fn open_stream(mixer: Mixer) -> Option<(impl Sized, u32)> {
    use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
    use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
    use pulseaudio::{AsPlaybackSource as _, Client};

    const RATE: u32 = 48_000;
    /// The size of thirty milliseconds of sound.
    const BUFFER_BYTES: u32 = 4 * RATE * 30 / 1000;
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let fill = move |bytes: &mut [u8]| {
        mixer.fill(bytes.chunks_exact_mut(4), |frame, sample| frame.copy_from_slice(&sample.to_le_bytes()));
        bytes.len() / 4 * 4
    };
    let client = Client::from_env(c"Tangram").ok()?;
    let stream = pollster::block_on(client.create_playback_stream(parameters, fill.as_playback_source())).ok()?;
    Some(((stream, client), RATE))
}

/// Opens an audio stream that plays from `mixer` until it is dropped. Returns the stream and its sample rate.
#[cfg(any(windows, target_os = "macos"))]
fn open_stream(mixer: Mixer) -> Option<(impl Sized, u32)> {
    use cpal::traits::{DeviceTrait as _, HostTrait as _, StreamTrait as _};

    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, rate) = (usize::from(config.channels).max(1), config.sample_rate);
    let fill =
        move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| mixer.fill(buffer.chunks_mut(channels), <[f32]>::fill);
    let stream = device.build_output_stream(config, fill, |_| {}, None).ok()?;
    stream.play().ok().map(|()| (stream, rate))
}
