//! The sound device. It can go at any moment, as when headphones are unplugged, and another can take its place.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{
        self, DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::mixer::Mixer;

/// How often a missing device is looked for, and a working one is checked to be still the system's choice.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_secs(2);

/// A system's sound devices.
pub trait Devices {
    type Id: PartialEq;
    /// It plays until it is dropped.
    type Stream;

    /// The one that the system has chosen.
    fn usual(&self) -> Option<Self::Id>;

    /// Opens that one, or if `is_thorough` any that will open. `has_failed` is set once the stream is of no more use.
    fn open(&self, is_thorough: bool, has_failed: Arc<AtomicBool>) -> Option<Self::Stream>;
}

/// Keeps a stream open on the usual device.
pub struct Output<D: Devices> {
    devices: D,
    stream: Option<D::Stream>,
    /// Which was the usual device when the stream was opened.
    usual: Option<D::Id>,
    has_failed: Arc<AtomicBool>,
    last_look: Option<Duration>,
}

impl<D: Devices> Output<D> {
    pub fn new(devices: D) -> Self {
        Self { devices, stream: None, usual: None, has_failed: Arc::default(), last_look: None }
    }

    pub fn is_open(&self) -> bool {
        self.stream.is_some()
    }

    /// Gives the stream if it has just been opened, and so has nothing playing on it.
    pub fn tend(&mut self, now: Duration) -> Option<&D::Stream> {
        if self.last_look.is_some_and(|last| now < last + TIME_BETWEEN_LOOKS) {
            return None;
        }
        // Trying every device takes long enough to be seen, so it is not done again and again.
        let is_thorough = self.last_look.replace(now).is_none() || self.is_open();
        let usual = self.devices.usual();
        if self.is_open() && usual == self.usual && !self.has_failed.load(Relaxed) {
            return None;
        }
        // Some devices take only one stream at a time.
        self.stream = None;
        (self.usual, self.has_failed) = (usual, Arc::default());
        self.stream = self.devices.open(is_thorough, self.has_failed.clone());
        self.stream.as_ref()
    }
}

pub struct SystemDevices;

pub struct SystemStream(MixerDeviceSink);

impl SystemStream {
    pub fn play(&self, mixer: Mixer) {
        self.0.mixer().add(mixer);
    }
}

impl Devices for SystemDevices {
    type Id = DeviceId;
    type Stream = SystemStream;

    fn usual(&self) -> Option<DeviceId> {
        cpal::default_host().default_output_device()?.id().ok()
    }

    fn open(&self, is_thorough: bool, has_failed: Arc<AtomicBool>) -> Option<SystemStream> {
        // ALSA would print a screenful about each device that is not there.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let host = cpal::default_host();
        let on_error = move |error| _ = has_failed.fetch_or(!matches!(error, StreamError::BufferUnderrun), Relaxed);
        let open = |device| {
            let builder = DeviceSinkBuilder::from_device(device).ok()?;
            builder.with_error_callback(on_error.clone()).open_sink_or_fallback().ok()
        };
        // ALSA lists a device that throws all sound away.
        let is_real = |device: &cpal::Device| device.description().is_ok_and(|about| about.driver() != Some("null"));
        let any_other = || is_thorough.then(|| host.output_devices().ok()?.filter(is_real).find_map(open))?;
        let mut sink = host.default_output_device().and_then(open).or_else(any_other)?;
        sink.log_on_drop(false);
        Some(SystemStream(sink))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    impl Devices for &Cell<Option<&'static str>> {
        type Id = &'static str;
        type Stream = (&'static str, Arc<AtomicBool>);

        fn usual(&self) -> Option<&'static str> {
            self.get()
        }

        fn open(&self, _is_thorough: bool, has_failed: Arc<AtomicBool>) -> Option<Self::Stream> {
            Some((self.get()?, has_failed))
        }
    }

    #[test]
    fn sound_follows_the_device_as_it_comes_fails_changes_and_goes() {
        let plugged_in = Cell::new(None);
        let mut output = Output::new(&plugged_in);
        let mut opened_at = |seconds| output.tend(Duration::from_secs(seconds)).cloned();
        assert!(opened_at(0).is_none());

        plugged_in.set(Some("headphones"));
        assert!(opened_at(1).is_none(), "it is too soon to look again");
        let (name, has_failed) = opened_at(2).unwrap();
        assert!(name == "headphones" && opened_at(4).is_none());

        has_failed.store(true, Relaxed);
        assert!(opened_at(6).unwrap().0 == "headphones" && opened_at(8).is_none());
        plugged_in.set(Some("speakers"));
        assert_eq!(opened_at(10).unwrap().0, "speakers");
        plugged_in.set(None);
        assert!(opened_at(12).is_none() && !output.is_open());
    }
}
