mod furnishing;
mod layouts;
